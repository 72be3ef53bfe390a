package dev.noughts.variants.connectfour;

import java.util.stream.LongStream;

/**
 * Sets of cells as bitboards, in Tromp's layout: column by column from the bottom, with a spare bit
 * on top of each so that no line wraps round.
 *
 * <pre>
 * .  .  .  .
 * 3  8 13 18
 * 2  7 12 17
 * 1  6 11 16
 * 0  5 10 15
 * </pre>
 */
final class BitboardLayout {
  final int rows;
  final long bottom;
  final long all;

  /** The top row, and every second one below it. */
  final long upper;

  private final int stride;

  BitboardLayout(int rows, int columns) {
    this.rows = rows;
    stride = rows + 1;
    bottom = LongStream.range(0, columns).map(column -> 1L << (column * stride)).sum();
    all = bottom * ((1L << rows) - 1);
    upper = bottom * (0xAAAAAAAAAAAAAAAAL >>> -rows);
  }

  /** Returns the cells on which a disc can land. */
  long playable(long filled) {
    return (filled + bottom) & all;
  }

  /** Returns, in each column, the cells above the lowest of {@code cells}. */
  long above(long cells) {
    long capped = cells | (bottom << rows);
    return all & ~(capped ^ (capped - bottom));
  }

  /** Returns the whole column of one cell. */
  long columnAround(long cell) {
    return ((1L << rows) - 1) << (Long.numberOfTrailingZeros(cell) / stride * stride);
  }

  boolean hasFour(long discs) {
    return (fours(discs, 1) | fours(discs, stride) | fours(discs, rows) | fours(discs, stride + 1))
        != 0;
  }

  /** Returns those of the cells that lie in a four of them. */
  long inFours(long cells) {
    return inFours(cells, 1)
        | inFours(cells, rows)
        | inFours(cells, stride)
        | inFours(cells, stride + 1);
  }

  static long inFours(long cells, int step) {
    long starts = fours(cells, step);
    long pairs = starts | (starts << step);
    return pairs | (pairs << (2 * step));
  }

  /** Returns the cells, empty or not, that would make four with three of {@code discs}. */
  long completing(long discs) {
    long vertical = (discs << 1) & (discs << 2) & (discs << 3);
    return all
        & (vertical
            | completing(discs, rows)
            | completing(discs, stride)
            | completing(discs, stride + 1));
  }

  private static long fours(long discs, int step) {
    long pairs = discs & (discs >>> step);
    return pairs & (pairs >>> (2 * step));
  }

  private static long completing(long discs, int step) {
    long before = discs << step;
    long after = discs >>> step;
    long twoBefore = before & (before << step);
    long twoAfter = after & (after >>> step);
    return (twoBefore & (after | (twoBefore << step)))
        | (twoAfter & (before | (twoAfter >>> step)));
  }
}
