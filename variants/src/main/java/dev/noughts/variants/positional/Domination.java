package dev.noughts.variants.positional;

import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.LineSet;
import java.util.Arrays;

/**
 * Prunes dominated moves. If every live line through cell A, of either side, also runs through cell
 * B, then marking B does all that marking A does, and no later. So A need not be searched.
 *
 * <p>This fails under the exactly-five rule, where a mark on B may spoil a line that a mark on A
 * would not.
 *
 * <p>It saves at most 7% of the nodes on the m,n,k boards measured. It pays on sparse line games,
 * where few lines cross: with 40 cells and 36 random lines of four, it saves 40% to 64%.
 */
final class Domination {
  private final LineTally tally;
  private final LineSet lines;
  private final long[] live;

  Domination(LineTally tally) {
    this.tally = tally;
    this.lines = tally.lines;
    this.live = new long[lines.lineWords];
  }

  /** Removes from a set of empty cells each one that is dominated by a cell still in the set. */
  void removeDominated(long[] cells) {
    Arrays.setAll(live, word -> tally.liveLines(0, word) | tally.liveLines(1, word));
    for (int word = cells.length - 1; word >= 0; word--) {
      for (long rest = cells[word]; rest != 0; rest ^= Long.highestOneBit(rest)) {
        int cell = (word << 6) + Bits.highest(rest);
        Bits.flip(cells, 0, cell);
        if (!isDominated(cell, cells)) {
          Bits.flip(cells, 0, cell);
        }
      }
    }
  }

  private boolean isDominated(int cell, long[] others) {
    for (int word = 0; word < others.length; word++) {
      long companions = others[word];
      for (int at = 0; at < live.length && companions != 0; at++) {
        long through = live[at] & lines.lineBits[cell * live.length + at];
        for (; through != 0 && companions != 0; through &= through - 1) {
          companions &= lines.cellBits[((at << 6) + Bits.lowest(through)) * others.length + word];
        }
      }
      if (companions != 0) {
        return true;
      }
    }
    return false;
  }
}
