package dev.noughts.variants.ultimate;

/**
 * Operations on nine-bit masks of a 3×3 grid. A mask holds cells of one board, or boards of the
 * game.
 */
public final class Mask3x3 {
  static final int ALL = 0x1FF;
  static final int SYMMETRIES = 8;

  // In octal, a digit is a row.
  static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

  private static final short[] IN_LINES = new short[ALL + 1];
  private static final short[] COMPLETING = new short[ALL + 1];

  /** A set's members from the lowest, four bits each. */
  private static final long[] MEMBERS = new long[ALL + 1];

  static {
    for (int set = 1; set <= ALL; set++) {
      MEMBERS[set] = (MEMBERS[set & (set - 1)] << 4) | first(set);
      for (int line : LINES) {
        int missing = line & ~set;
        IN_LINES[set] |= (short) (missing == 0 ? line : 0);
        COMPLETING[set] |= (short) (Integer.bitCount(missing) == 1 ? missing : 0);
      }
    }
  }

  private Mask3x3() {}

  public static boolean has(int set, int place) {
    return (set & (1 << place)) != 0;
  }

  /** Returns the members that lie in a complete line. */
  public static int inLines(int set) {
    return IN_LINES[set];
  }

  static boolean hasLine(int set) {
    return IN_LINES[set] != 0;
  }

  /** Returns the places outside the set that would complete a line. */
  static int completing(int set) {
    return COMPLETING[set];
  }

  /**
   * Returns the members that can have been added last: those on every complete line, or all if
   * there is no line.
   */
  static int possiblyLast(int set) {
    int last = set;
    for (int line : LINES) {
      last &= (set & line) == line ? line : ALL;
    }
    return last;
  }

  static int first(int set) {
    return Integer.numberOfTrailingZeros(set);
  }

  /** Returns the member that lies {@code fraction} / 65,536 of the way through the set. */
  static int pick(int set, int fraction) {
    int index = (fraction * Integer.bitCount(set)) >>> 16;
    return (int) (MEMBERS[set] >>> (4 * index)) & 15;
  }

  /** Returns the number of lines through a place. */
  static int linesThrough(int place) {
    return place == 4 ? 4 : 3 - place % 2;
  }

  /** Returns where a turn or reflection takes a place; symmetry 0 leaves it. */
  static int image(int symmetry, int place) {
    int row = (symmetry & 1) == 0 ? place / 3 : 2 - place / 3;
    int column = (symmetry & 2) == 0 ? place % 3 : 2 - place % 3;
    return (symmetry & 4) == 0 ? 3 * row + column : 3 * column + row;
  }

  static int imageOfSet(int symmetry, int set) {
    int image = 0;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      image |= 1 << image(symmetry, first(rest));
    }
    return image;
  }
}
