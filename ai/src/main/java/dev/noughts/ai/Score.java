package dev.noughts.ai;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;

/**
 * The scale of proofs, for the side to move. A win in n plies is {@code END - n}, a loss in n is
 * the negative of that, and a draw is 0. So "at least 1" means a win however far off.
 */
final class Score {
  static final int END = 30_000;

  private Score() {}

  static int of(Outcome outcome, Player mover) {
    return outcome == Outcome.DRAW ? 0 : outcome == Outcome.winFor(mover) ? END : -END;
  }

  /** Returns the lowest score of a win within {@code plies}, which may be unlimited. */
  static int winWithin(int plies) {
    return plies >= END ? 1 : END - plies;
  }

  /** Returns the most plies of a win that scores at least {@code score}. */
  static int plies(int score) {
    return score == 1 ? Cursor.UNLIMITED : END - score;
  }

  /** Returns a score as it is one move earlier, further from the end. */
  static int earlier(int score) {
    return Math.abs(score) <= 1 ? score : score - Integer.signum(score);
  }

  /** Returns a score as it is one move later, nearer to the end. */
  static int later(int score) {
    return Math.abs(score) <= 1 ? score : score + Integer.signum(score);
  }

  /** Packs bounds so that 0, which a table gives for an absent key, means that nothing is known. */
  static int bounds(int lower, int upper) {
    return ((lower + END) << 16) | (END - upper);
  }

  static int lower(int bounds) {
    return (bounds >>> 16) - END;
  }

  static int upper(int bounds) {
    return END - (bounds & 0xFFFF);
  }

  /** Returns whether the bounds say on which side of {@code goal} the score lies. */
  static boolean settles(int bounds, int goal) {
    return lower(bounds) >= goal || upper(bounds) < goal;
  }

  /** Returns the one of the bounds that settles {@code goal}. */
  static int settling(int bounds, int goal) {
    return lower(bounds) >= goal ? lower(bounds) : upper(bounds);
  }
}
