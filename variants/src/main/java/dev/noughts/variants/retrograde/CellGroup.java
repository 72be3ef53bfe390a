package dev.noughts.variants.retrograde;

import com.google.common.primitives.Ints;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import java.util.Arrays;

/** A set of cells that is closed under the board's symmetries, renumbered as bits from 0. */
final class CellGroup {
  private final int[] cells;

  /** For each symmetry, where each of these cells goes. */
  final int[][] symmetries;

  /** For each line of the board, which of these cells it has. */
  final int[] lines;

  CellGroup(int[] cells, LineSet board) {
    Symmetries ofBoard = board.symmetries();
    this.cells = cells;
    symmetries = new int[ofBoard.count()][cells.length];
    for (int s = 0; s < symmetries.length; s++) {
      for (int bit = 0; bit < cells.length; bit++) {
        symmetries[s][bit] = Ints.indexOf(cells, ofBoard.image(s, cells[bit]));
      }
    }
    lines = Arrays.stream(board.cellBits).mapToInt(this::bitsOf).toArray();
  }

  int size() {
    return cells.length;
  }

  /** Returns which of these cells a bitboard has. */
  int bitsOf(long marks) {
    return imageOf(marks, 0);
  }

  /** Returns which of these cells a bitboard has once a symmetry has moved it. */
  int imageOf(long marks, int symmetry) {
    int bits = 0;
    for (int bit = 0; bit < cells.length; bit++) {
      bits |= (int) ((marks >>> cells[bit]) & 1) << symmetries[symmetry][bit];
    }
    return bits;
  }
}
