package dev.noughts.variants.retrograde;

import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One live Notakto board, reduced so that its positions are indexed by as few bits as possible.
 *
 * <p>A player with no safe move loses, so the last empty cell of a line is never played, and the
 * other lines through it can never be completed. Cells on no remaining line are only passes, and
 * two passes cancel, so one bit holds their parity. Every other empty cell gets a bit of its own.
 */
final class ReducedBoard {
  /** One word holds the positions of this many bits. */
  static final int WORD_BITS = 6;

  private static final int MAX_BITS = 36;

  private final CellSet start;
  private final int[] cellOfBit;
  private final int[] passes;

  /** The empty cells of each line that can still be completed. */
  private final List<int[]> lines;

  ReducedBoard(LineSet board, CellSet start) {
    this.start = start;
    BitSet unsafe = new BitSet();
    List<int[]> rests = new ArrayList<>();
    for (int[] line : board.lines) {
      int[] rest = Arrays.stream(line).filter(cell -> !start.has(cell)).toArray();
      rests.add(rest);
      if (rest.length == 1) {
        unsafe.set(rest[0]);
      }
    }
    lines = rests.stream().filter(rest -> Arrays.stream(rest).noneMatch(unsafe::get)).toList();
    BitSet onLines = new BitSet();
    lines.forEach(rest -> Arrays.stream(rest).forEach(onLines::set));
    cellOfBit = onLines.stream().toArray();
    passes =
        IntStream.range(0, board.cells)
            .filter(cell -> !start.has(cell) && !unsafe.get(cell) && !onLines.get(cell))
            .toArray();
  }

  boolean isFeasible() {
    return bits() <= MAX_BITS;
  }

  /** Returns the length of a position's index. */
  int bits() {
    return Math.max(usedBits(), WORD_BITS);
  }

  /**
   * Returns the masks that make a position dead when all their bits are set: the lines, and any
   * padding.
   */
  long[] forbidden() {
    LongStream ofLines =
        lines.stream()
            .mapToLong(
                line ->
                    Arrays.stream(line)
                        .mapToLong(c -> 1L << Arrays.binarySearch(cellOfBit, c))
                        .sum());
    LongStream padding = IntStream.range(usedBits(), bits()).mapToLong(bit -> 1L << bit);
    return LongStream.concat(ofLines, padding).toArray();
  }

  boolean covers(CellSet marks) {
    return marks.hasAll(start);
  }

  /** Returns the index of a live position that this board {@link #covers}. */
  long indexOf(CellSet marks) {
    long index = 0;
    for (int bit = 0; bit < cellOfBit.length; bit++) {
      index |= marks.has(cellOfBit[bit]) ? 1L << bit : 0;
    }
    int passesLeft = 0;
    for (int cell : passes) {
      passesLeft += marks.has(cell) ? 0 : 1;
    }
    return passesLeft % 2 == 0 ? index | passBit() : index;
  }

  /**
   * Returns the bit for the parity of the passes, or 0 if there are none. Unlike the other bits, a
   * move can clear it.
   */
  long passBit() {
    return passes.length > 0 ? 1L << cellOfBit.length : 0;
  }

  private int usedBits() {
    return cellOfBit.length + (passes.length > 0 ? 1 : 0);
  }
}
