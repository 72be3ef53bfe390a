package dev.noughts.variants.ultimate;

import dev.noughts.core.search.Key;

/**
 * Packs a position into a collision-free 128-bit key. All 81 squares would not fit, but only the
 * winner of a closed board matters. That leaves 11,096 kinds of board, and also gives more
 * transpositions.
 */
final class ExactKey {
  /** The kinds of a board that is won by X, won by O, or full, come before the open ones. */
  private static final int CLOSED_KINDS = 3;

  /** A set's bits, read as digits in base 3. */
  private static final int[] TERNARY = new int[Mask3x3.ALL + 1];

  private static final char[] KIND_OF_BOARD = new char[19_683];
  private static final int KINDS;

  /**
   * Each word holds four boards, which leaves a factor of 1,216 spare. The ninth board, the target
   * and the side to move together need a factor of 472 in each word.
   */
  private static final int SPARE = 512;

  static {
    for (int set = 1; set <= Mask3x3.ALL; set++) {
      TERNARY[set] = 3 * TERNARY[set >> 1] + (set & 1);
    }
    int kinds = CLOSED_KINDS;
    for (int x = 0; x <= Mask3x3.ALL; x++) {
      int free = Mask3x3.ALL & ~x;
      int o = 0;
      do {
        int kind = Mask3x3.hasLine(x) ? 0 : Mask3x3.hasLine(o) ? 1 : o == free ? 2 : kinds++;
        KIND_OF_BOARD[TERNARY[x] + 2 * TERNARY[o]] = (char) kind;
        o = (o - free) & free; // The next subset.
      } while (o != 0);
    }
    KINDS = kinds;
  }

  private ExactKey() {}

  static void write(Boards boards, Key into) {
    int rest = (kind(boards, 8) * (Boards.ANY + 1) + boards.target()) * 2 + boards.mover();
    long low = rest % SPARE;
    long high = rest / SPARE;
    for (int board = 0; board < 4; board++) {
      low = low * KINDS + kind(boards, board);
      high = high * KINDS + kind(boards, 4 + board);
    }
    into.set(low, high);
  }

  private static int kind(Boards boards, int board) {
    return KIND_OF_BOARD[TERNARY[boards.marks(0, board)] + 2 * TERNARY[boards.marks(1, board)]];
  }
}
