package dev.noughts.variants.retrograde;

/**
 * The {@link Sweep} of the 64 positions in one word. Bit i is the position whose marks are i's set
 * bits.
 */
final class WordSweep {
  /** For each of the six cells, the positions in which it is marked. */
  private static final long[] MARKED = {
    0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
    0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L
  };

  /** What {@link #losses} gives for the 16 positions of four cells. */
  private static final char[] QUARTER = table(16);

  private WordSweep() {}

  /** Returns the positions in which all of {@code cells} are marked. */
  static long positionsWith(int cells) {
    long positions = -1L;
    for (int rest = cells; rest != 0; rest &= rest - 1) {
      positions &= MARKED[Integer.numberOfTrailingZeros(rest)];
    }
    return positions;
  }

  /**
   * Returns the lost positions, given the {@code candidates} that no move to another word rules
   * out.
   */
  static long losses(long candidates) {
    // The quarters are named for which of the two highest cells they have marked.
    long both = QUARTER[(char) (candidates >>> 48)];
    long upper = QUARTER[(char) ((candidates >>> 32) & ~both)];
    long lower = QUARTER[(char) ((candidates >>> 16) & ~both)];
    long neither = QUARTER[(char) (candidates & ~(upper | lower))];
    return (both << 48) | (upper << 32) | (lower << 16) | neither;
  }

  private static char[] table(int positions) {
    if (positions == 1) {
      return new char[] {0, 1};
    }
    int half = positions / 2;
    char[] halves = table(half);
    char[] table = new char[1 << positions];
    for (int candidates = 0; candidates < table.length; candidates++) {
      int marked = halves[candidates >>> half];
      int unmarked = halves[candidates & (halves.length - 1) & ~marked];
      table[candidates] = (char) ((marked << half) | unmarked);
    }
    return table;
  }
}
