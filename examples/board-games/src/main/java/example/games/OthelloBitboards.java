package example.games;

/**
 * Othello's moves and flips without branches, on bitboards with eight bits to a row. A smaller
 * board lies in the corner at bit 0, and its user masks out the moves beyond it.
 */
final class OthelloBitboards {
  /** A run of discs that does not go straight up or down cannot include the outer columns. */
  private static final long INNER_COLUMNS = 0x7e7e7e7e7e7e7e7eL;

  /** Eight rays for each square: four towards higher bits, then their opposites. */
  private static final long[] RAYS = rays();

  private OthelloBitboards() {}

  /** Returns the empty squares from which a run of {@code others} leads to one of {@code own}. */
  static long moves(long own, long others) {
    long inner = others & INNER_COLUMNS;
    long ends =
        runEnds(own, inner, 1)
            | runEnds(own, inner, 7)
            | runEnds(own, others, 8)
            | runEnds(own, inner, 9);
    return ends & ~(own | others);
  }

  /** Returns the discs that a move on {@code square} turns. */
  static long flips(long own, long others, int square) {
    int first = 8 * square;
    return flipsUp(own, others, RAYS[first])
        | flipsUp(own, others, RAYS[first + 1])
        | flipsUp(own, others, RAYS[first + 2])
        | flipsUp(own, others, RAYS[first + 3])
        | flipsDown(own, others, RAYS[first + 4])
        | flipsDown(own, others, RAYS[first + 5])
        | flipsDown(own, others, RAYS[first + 6])
        | flipsDown(own, others, RAYS[first + 7]);
  }

  /** A parallel-prefix fill both ways along a line, over runs of up to six discs. */
  private static long runEnds(long own, long others, int step) {
    long pairs = others & (others << step);
    long up = others & (own << step);
    up |= others & (up << step);
    up |= pairs & (up << (2 * step));
    up |= pairs & (up << (2 * step));
    pairs >>>= step;
    long down = others & (own >>> step);
    down |= others & (down >>> step);
    down |= pairs & (down >>> (2 * step));
    down |= pairs & (down >>> (2 * step));
    return (up << step) | (down >>> step);
  }

  // The nearest square of a ray that is not the opponent's ends the run. If the mover has a disc
  // there, everything before it is turned.
  private static long flipsUp(long own, long others, long ray) {
    long below = (Long.lowestOneBit(ray & ~others) & own) - 1;
    return ray & below & ~(below >> 63);
  }

  private static long flipsDown(long own, long others, long ray) {
    long end = (Long.MIN_VALUE >>> Long.numberOfLeadingZeros(ray & ~others)) & own;
    return ray & (-end << 1);
  }

  private static long[] rays() {
    int[] rowSteps = {0, 1, 1, 1, 0, -1, -1, -1};
    int[] columnSteps = {1, -1, 0, 1, -1, 1, 0, -1};
    long[] rays = new long[64 * 8];
    for (int ray = 0; ray < rays.length; ray++) {
      int square = ray / 8;
      for (int distance = 1; distance < 8; distance++) {
        int row = square / 8 + distance * rowSteps[ray % 8];
        int column = square % 8 + distance * columnSteps[ray % 8];
        if (Math.min(row, column) >= 0 && Math.max(row, column) < 8) {
          rays[ray] |= 1L << (8 * row + column);
        }
      }
    }
    return rays;
  }
}
