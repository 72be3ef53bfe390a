package dev.noughts.variants;

import java.util.Arrays;

/**
 * Finds the cells of a small board that need not be tried. If every live line through one cell, of
 * either side, also runs through another, then the other does all that the first does, as soon.
 */
final class Domination {
  private final LineTally tally;

  /** For each cell, the cells that lie on all of its live lines. */
  private final long[] companions;

  Domination(LineTally tally) {
    this.tally = tally;
    this.companions = new long[tally.geometry.cells];
  }

  /** Returns the dominated cells; of cells that dominate each other, all but the first. */
  long dominatedCells() {
    long empty = tally.emptyMask();
    Arrays.fill(companions, empty);
    for (int word = 0; word < tally.geometry.lineWords; word++) {
      long live = tally.liveLines(0, word) | tally.liveLines(1, word);
      for (; live != 0; live &= live - 1) {
        long cells = tally.emptyCells((word << 6) + Bits.lowest(live), 0);
        for (long rest = cells; rest != 0; rest &= rest - 1) {
          companions[Bits.lowest(rest)] &= cells;
        }
      }
    }
    long dominated = 0;
    for (long rest = empty; rest != 0; rest &= rest - 1) {
      int cell = Bits.lowest(rest);
      for (long others = companions[cell] & ~(1L << cell); others != 0; others &= others - 1) {
        int other = Bits.lowest(others);
        if (other < cell || (companions[other] & (1L << cell)) == 0) {
          dominated |= 1L << cell;
          break;
        }
      }
    }
    return dominated;
  }
}
