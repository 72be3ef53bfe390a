package dev.noughts.core.testing;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.Variant;

/**
 * Checks by seeded random play that a game keeps the contracts of {@link Rules}, its notation and
 * its hooks. Call it from any test framework: {@code Conformance.check(new MyRules())}.
 *
 * <p>It fails only on evidence, and names the hook and the position. It checks:
 *
 * <ul>
 *   <li>The four required methods, the notation, and that no position repeats unless {@link
 *       Rules#mayRepeat} says so.
 *   <li>That a cursor shows the same turn, moves, outcome, estimate and margin as the rules, lists
 *       only legal moves, and plays out repeatable games with outcomes that can occur.
 *   <li>{@code canForceWin}, {@code longestWin}, {@code relevantMoves}, the canonical form, the
 *       oracle and sums. Near the end of each game they are compared with plain minimax. Earlier
 *       they are compared with searches of three to five plies, with their own answers for the
 *       other player, for other horizons and one move later, and with the game that was played.
 *       Games are also shortened, so that forced wins are met in the opening too.
 *   <li>That a key does not depend on the order of the moves, and that positions which share one
 *       have the same value, distance and, for a {@code ScoredCursor}, margin. Such positions are
 *       sought among transpositions and played on side by side until a search can tell them apart,
 *       and in the notation with X and O swapped.
 *   <li>That features are in range, and that a cursor lists the same ones, also move by move.
 *   <li>That a book or a model that ships with the game was made for these rules.
 *   <li>That a margin is in range, agrees with the outcome, and is kept by the canonical form.
 *   <li>That the estimate is in range and has the right sign for both players. The sign is wrong if
 *       the estimate favours the losers of random games and also loses a match to its own reverse,
 *       each far beyond chance. An estimate that is merely weak or constant passes.
 * </ul>
 *
 * <p>Passing is not a proof. The kit samples positions, and searches less deeply where there are
 * many moves. It misses a false claim that agrees with the hook's other claims and that only a deep
 * search could refute, a key that confuses only positions too far apart for it to meet both, and
 * the wrong sign of an estimate that says little about the winner of random games. Misère sums,
 * margins and the outcomes of playouts are compared with minimax only near the end of a game. So
 * check a small size of your game as well as the usual one.
 *
 * <p>The work is bounded by counts and not by the clock, so a result is the same on every machine.
 * It grows with the number of games. A few games find most faults, but keys and the estimate need
 * the default number.
 */
public final class Conformance {
  private static final int DEFAULT_GAMES = 50;

  private Conformance() {}

  /**
   * Checks {@code rules} over 50 games from seed 0.
   *
   * @throws AssertionError with the broken contract, the seed, and the moves that lead there
   */
  public static <B extends Board, M extends Move> void check(Rules<B, M> rules) {
    check(rules, 0, DEFAULT_GAMES);
  }

  /**
   * Checks {@code rules} over {@code games} games, each with the next seed from {@code seed} on.
   * The seed that a failure names replays it as the first game. The sign of the estimate is judged
   * over all the games, so that failure also names their number.
   *
   * @throws AssertionError with the broken contract, the seed, and the moves that lead there
   */
  public static <B extends Board, M extends Move> void check(
      Rules<B, M> rules, long seed, int games) {
    checkArgument(games > 0, "Cannot check %s games", games);
    Minimax<B, M> minimax = new Minimax<>(rules);
    boolean estimates = false;
    for (int game = 0; game < games; game++) {
      Trial<B, M> trial = new Trial<>(rules, minimax, seed + game);
      trial.run();
      estimates |= trial.sawEstimate();
      // A table that holds the whole game serves every trial. Any other is full.
      minimax = trial.solvedWholeGame() ? minimax : new Minimax<>(rules);
    }
    if (estimates) {
      new EstimateChecks<>(rules, seed, games).run();
    }
    if (rules instanceof NotatedRules<B, M> notated) {
      new ShippedFileChecks(notated).run();
    }
  }

  /**
   * Checks the {@linkplain Variant#presets presets} and {@linkplain Variant#lessons lessons} of a
   * plug-in, and that any book or model that it ships fits each preset and flag. It does not check
   * the rules.
   *
   * @throws AssertionError with the broken contract
   */
  public static void checkVariant(Variant variant) {
    new VariantChecks(variant).run();
  }
}
