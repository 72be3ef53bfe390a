package dev.noughts.ai.eval;

import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/**
 * Finishes games by chance: by the game's own hook, or else with random candidate moves. Those lean
 * towards the moves that have done well in earlier playouts (MAST, Finnsson and Björnsson 2008).
 */
public final class Playouts {
  /** A move starts with so many average games, which keeps a few lucky ones from counting much. */
  private static final int PRIOR_GAMES = 10;

  private final Cursor<?, ?> cursor;
  private final Evaluator evaluator;
  private final MoveList moves = new MoveList();
  private final int[] played = new int[EndlessPlay.MAX_PLIES];
  private final AmafMoves made;
  private int length;
  private float usualLength;

  public Playouts(EvaluatedCursor<?, ?> evaluated, AmafMoves made) {
    cursor = evaluated.cursor();
    evaluator = evaluated.evaluator();
    this.made = made;
  }

  /** Only a game's own playouts have no length that can be seen from here. */
  public MonteCarloTuning tuning() {
    return usualLength == 0 ? MonteCarloTuning.OWN_PLAYOUTS : MonteCarloTuning.RANDOM_PLAYOUTS;
  }

  /**
   * Returns the first player's points for a game that is already so many {@code plies} from the
   * root. A short game says more about its start than a long one, so it weighs more (Pepels et al.
   * 2014). That also makes the side that is ahead press on.
   */
  public int run(int plies, RandomGenerator random, Meter.Counter counter) {
    length = plies;
    int lead = Points.of(finish(random, counter), Player.FIRST) - Points.WIN / 2;
    if (length == plies) {
      return Points.WIN / 2 + lead;
    }
    usualLength += (length - usualLength) * (usualLength == 0 ? 1 : MonteCarloTuning.LEARNING_RATE);
    float brevity = (usualLength - length) / (usualLength + length);
    return Points.WIN / 2 + Math.round(lead * (1 + MonteCarloTuning.SHORT_GAME_BONUS * brevity));
  }

  /**
   * Plays games from the cursor for about so many nodes, and returns for each of the first {@code
   * count} moves how much better its maker did in the games in which it was made, from -1 to 1.
   */
  public float[] advantages(
      int[] codes, int count, long nodes, RandomGenerator random, Meter.Counter counter) {
    Player mover = cursor.toMove();
    char[] slots = new char[count];
    for (int i = 0; i < count; i++) {
      slots[i] = AmafMoves.slotOf(mover, cursor.decode(codes[i]));
    }
    float[] results = new float[count];
    int[] games = new int[count];
    int played = 0;
    float total = 0;
    length = 0;
    for (; length < nodes && (played == 0 || length > 0); played++) {
      made.startGame();
      Outcome outcome = finish(random, counter);
      made.endGame(Points.of(outcome, Player.FIRST));
      float result = (float) Points.of(outcome, mover) / Points.WIN;
      total += result;
      for (int i = 0; i < count; i++) {
        if (made.contains(slots[i])) {
          results[i] += result;
          games[i]++;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      results[i] = (results[i] - games[i] * total / played) / (games[i] + PRIOR_GAMES);
    }
    return results;
  }

  /** Leaves the cursor as it was, even if unwound. A game that will not end counts as a draw. */
  private Outcome finish(RandomGenerator random, Meter.Counter counter) {
    Outcome outcome =
        cursor instanceof PlainCursor<?, ?> plain
            ? plain.playOut(
                (mover, legal) -> pick(mover, legal.size(), legal::get, random, counter))
            : cursor.playOut(random);
    IntFunction<Move> listed = index -> cursor.decode(moves.get(index));
    int plies = 0;
    try {
      while (outcome == null && plies < played.length) {
        moves.keepFirst(0);
        evaluator.candidateMoves(moves);
        played[plies] = moves.get(pick(cursor.toMove(), moves.size(), listed, random, counter));
        cursor.play(played[plies++]);
        outcome = cursor.outcome();
      }
    } finally {
      while (plies > 0) {
        cursor.undo(played[--plies]);
      }
    }
    return outcome == null ? Outcome.DRAW : outcome;
  }

  /** Takes the best of a few random moves, which costs the same however many moves there are. */
  private int pick(
      Player mover,
      int count,
      IntFunction<? extends Move> moveAt,
      RandomGenerator random,
      Meter.Counter counter) {
    counter.tick();
    length++;
    int best = random.nextInt(count);
    char bestSlot = AmafMoves.slotOf(mover, moveAt.apply(best));
    for (int drawn = 1; drawn < MonteCarloTuning.PLAYOUT_SAMPLES && drawn * 2 < count; drawn++) {
      int index = random.nextInt(count);
      char slot = AmafMoves.slotOf(mover, moveAt.apply(index));
      if (made.average(slot) > made.average(bestSlot)) {
        best = index;
        bestSlot = slot;
      }
    }
    made.add(bestSlot);
    return best;
  }
}
