package dev.noughts.ai.play;

/**
 * What a look ahead stores of a position: {@code | score 15 | move index 8 | depth 7 | at most 1 |
 * at least 1 |}. A win is stored by its distance from the position, not from the root.
 */
final class PvsEntry {
  private static final int MAX_INDEX = 255;
  private static final int MAX_DEPTH = 127;
  private static final int AT_LEAST = 1;
  private static final int AT_MOST = 2;

  private PvsEntry() {}

  static int of(int score, int ply, int depth, int alpha, int beta, int moveIndex) {
    int bounds = (score < beta ? AT_MOST : 0) | (score > alpha ? AT_LEAST : 0);
    int stored = Estimates.isDecisive(score) ? score + Integer.signum(score) * ply : score;
    int index = moveIndex > MAX_INDEX ? 0 : moveIndex;
    return (stored << 17) | (index << 9) | (Math.min((depth + 1) / 2, MAX_DEPTH) << 2) | bounds;
  }

  /**
   * Keeps only lower bounds above 0 and upper bounds below 0, which no repetition can have caused.
   */
  static int withoutDraws(int entry) {
    int score = entry >> 17;
    return entry & ~(score <= 0 ? AT_LEAST : 0) & ~(score >= 0 ? AT_MOST : 0);
  }

  /** Returns whether the score makes a search with this window needless, depth aside. */
  static boolean decides(int entry, int ply, int alpha, int beta) {
    boolean atLeast = (entry & AT_LEAST) != 0;
    boolean atMost = (entry & AT_MOST) != 0;
    int score = score(entry, ply);
    return (atLeast && (atMost || score >= beta)) || (atMost && score <= alpha);
  }

  static int score(int entry, int ply) {
    int stored = entry >> 17;
    return Estimates.isDecisive(stored) ? stored - Integer.signum(stored) * ply : stored;
  }

  /** Returns the depth, rounded up to an even number. */
  static int depth(int entry) {
    return 2 * ((entry >> 2) & MAX_DEPTH);
  }

  static int moveIndex(int entry) {
    return (entry >> 9) & MAX_INDEX;
  }
}
