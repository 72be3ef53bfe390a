package dev.noughts.ai.eval;

import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Policy;
import dev.noughts.core.Board;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Works out a game's {@link Traits} from a few seeded random games, since a hook that is present
 * may still have nothing to say. A solver does this once; if a call has no time to finish, the next
 * one goes on from its own position.
 */
public final class TraitSampler<B extends Board> {
  private static final int GAMES = 4;
  private static final int MAX_PLIES = 200;
  private static final int MAX_POSITIONS = 500;

  /** Ends the sample early in a game with very many moves. */
  private static final int MAX_MOVES_LISTED = 50_000;

  /** Most games run short of moves near their end, but not as often as this. */
  private static final double FORCED_SHARE = 0.12;

  private final Rules<B, ?> rules;
  private final RandomGenerator random = new SplittableRandom(0);
  private boolean threats;
  private boolean selective;
  private double squares;
  private int games;
  private int positions;
  private int forced;
  private int listed;

  public TraitSampler(Rules<B, ?> rules) {
    this.rules = rules;
  }

  /**
   * Returns the traits as far as they are known, and leaves the calling thread's cursor anywhere.
   */
  public synchronized Traits traits(Cursors<B, ?> cursors, B asked, Meter meter) {
    EvaluatedCursor<B, ?> own = cursors.own();
    B start = positions == 0 ? rules.initialBoard() : asked;
    while (games < GAMES && playGame(own.cursor(), own.evaluator(), start, meter)) {
      games++;
    }
    double spread = Math.sqrt(squares / Math.max(1, positions));
    if (spread == 0) {
      // An estimate may say nothing about the positions that random games reach.
      own.cursor().moveTo(asked);
      spread = Math.abs(own.evaluator().value());
    }
    return new Traits(
        cursors.areGamesOwn(),
        rules.mayRepeat(),
        forced > FORCED_SHARE * positions,
        threats,
        selective,
        (double) listed / Math.max(1, positions),
        cursors.evaluation().spread(spread));
  }

  /** Returns false if the call has no more time for this. */
  private boolean playGame(Cursor<B, ?> cursor, Evaluator evaluator, B start, Meter meter) {
    cursor.moveTo(start);
    for (int ply = 0; ply < MAX_PLIES && !isLargeEnough() && cursor.outcome() == null; ply++) {
      if (!meter.isEarlierThan(Policy.TIME_FOR_TRAITS)) {
        return false;
      }
      MoveList legal = list(cursor::legalMoves);
      threats =
          threats || list(cursor::forcingMoves).size() + list(cursor::immediateThreats).size() > 0;
      selective = selective || list(evaluator::candidateMoves).size() < legal.size();
      // A network with a policy knows its own scale, and is too slow to sample.
      squares += evaluator.policy().isPresent() ? 1 : Math.pow(evaluator.value(), 2);
      positions++;
      forced += legal.size() == 1 ? 1 : 0;
      listed += legal.size();
      cursor.play(legal.get(random.nextInt(legal.size())));
    }
    return true;
  }

  private boolean isLargeEnough() {
    return positions >= MAX_POSITIONS || listed >= MAX_MOVES_LISTED;
  }

  private static MoveList list(Consumer<MoveList> lister) {
    MoveList moves = new MoveList();
    lister.accept(moves);
    return moves;
  }
}
