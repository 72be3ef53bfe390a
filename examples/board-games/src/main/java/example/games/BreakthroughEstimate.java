package example.games;

/**
 * Judges a Breakthrough position on bitboards in which the side to move heads up the board. Besides
 * material it counts what strong players look at: an intact home rank, pawns that support each
 * other, and advanced pawns that cannot be won.
 */
final class BreakthroughEstimate {

  static final long FILE_A = 0x0101010101010101L;
  static final long FILE_H = FILE_A << 7;

  // The weights come from a logistic regression on self-play games, rounded.
  private static final int PAWN = 60;
  private static final int HOME_PAWN = 22;
  private static final int SIDE_BY_SIDE = 8;
  private static final int IN_FILE = 4;
  private static final int SAFE_SQUARE = 4;

  /** For the side to move, if it can win a pawn. This stands in for a quiescence search. */
  private static final int PAWN_TO_WIN = 95;

  /** For a pawn that is 1, 2, 3, 4 or 5 steps from the far rank. */
  private static final int[] ADVANCE = {58, 42, 37, 23, 12};

  /** For one that is 2 steps from it and cannot be won. */
  private static final int OUTPOST = 32;

  private final int rows;
  private final long rank;
  private final long squares;
  private final long edges;

  BreakthroughEstimate(int rows, int columns) {
    this.rows = rows;
    rank = (1L << columns) - 1;
    squares = (rank * FILE_A) >>> (8 * (8 - rows));
    edges = FILE_A | (FILE_A << (columns - 1));
  }

  int of(long own, long others, boolean headingUp) {
    long ours = headingUp ? own : flip(own);
    long theirs = headingUp ? others : flip(others);
    long winnable = theirs & outnumbered(theirs, ours, -8);
    return worth(ours, theirs)
        - worth(flip(theirs), flip(ours))
        + (winnable != 0 ? PAWN_TO_WIN : 0);
  }

  private int worth(long ours, long theirs) {
    long unsafe = outnumbered(ours, theirs, 8);
    long reachable = (left(ours, 8) | right(ours, 8) | (ours << 8)) & squares & ~ours & ~unsafe;
    int worth =
        PAWN * Long.bitCount(ours)
            + HOME_PAWN * Long.bitCount(ours & rank & ~edges)
            + SIDE_BY_SIDE * Long.bitCount(ours & ((ours & ~FILE_H) << 1))
            + IN_FILE * Long.bitCount(ours & (ours << 8))
            + SAFE_SQUARE * Long.bitCount(reachable)
            + OUTPOST * Long.bitCount(ours & ~unsafe & beforeGoal(2));
    for (int steps = 1; steps <= ADVANCE.length && steps < rows - 2; steps++) {
      worth += ADVANCE[steps - 1] * Long.bitCount(ours & beforeGoal(steps));
    }
    return worth;
  }

  private long beforeGoal(int steps) {
    return rank << (8 * (rows - 1 - steps));
  }

  /** Returns the squares with more attackers than defenders, whose step forward is {@code step}. */
  private static long outnumbered(long defenders, long attackers, int step) {
    long attackedOnce = left(attackers, -step) | right(attackers, -step);
    long attackedTwice = left(attackers, -step) & right(attackers, -step);
    long defendedOnce = left(defenders, step) | right(defenders, step);
    long defendedTwice = left(defenders, step) & right(defenders, step);
    return (attackedOnce & ~defendedOnce) | (attackedTwice & ~defendedTwice);
  }

  private static long left(long pawns, int step) {
    return Long.rotateLeft(pawns & ~FILE_A, step - 1);
  }

  private static long right(long pawns, int step) {
    return Long.rotateLeft(pawns & ~FILE_H, step + 1);
  }

  private long flip(long pawns) {
    return Long.reverseBytes(pawns) >>> (8 * (8 - rows));
  }
}
