package dev.noughts.variants.connectfour;

/**
 * Sets of cells as two words, each a {@link BitboardLayout} of whole columns. Whatever stays within
 * a column works on each word alone; only the lines that cross columns need this class. Its lines
 * are fours.
 *
 * <p>The words are passed one by one, since the JIT does not always remove a pair's allocation.
 */
sealed class WideLayout permits AnyLineLayout {
  final BitboardLayout left;
  final BitboardLayout right;
  private final int rows;

  /** The bits that the left word uses, after which the right word goes on. */
  final int seam;

  WideLayout(UprightBoard upright) {
    rows = upright.rows();
    int leftColumns = Math.min(upright.columnsInAWord(), upright.columns());
    left = new BitboardLayout(rows, leftColumns);
    right = new BitboardLayout(rows, upright.columns() - leftColumns);
    seam = leftColumns * (rows + 1);
  }

  long completingLeft(long onLeft, long onRight) {
    return left.all & (onTopOfThree(onLeft) | acrossColumns(0, onLeft, onRight));
  }

  long completingRight(long onLeft, long onRight) {
    return right.all & (onTopOfThree(onRight) | acrossColumns(onLeft, onRight, 0));
  }

  long inLinesLeft(long onLeft, long onRight) {
    return BitboardLayout.inFours(onLeft, 1) | (onLeft & acrossColumns(0, onLeft, onRight));
  }

  long inLinesRight(long onLeft, long onRight) {
    return BitboardLayout.inFours(onRight, 1) | (onRight & acrossColumns(onLeft, onRight, 0));
  }

  boolean hasLine(long onLeft, long onRight) {
    return left.hasFour(onLeft)
        || right.hasFour(onRight)
        || (foursFromLeft(onLeft, onRight, rows)
                | foursFromLeft(onLeft, onRight, rows + 1)
                | foursFromLeft(onLeft, onRight, rows + 2))
            != 0;
  }

  private long foursFromLeft(long word, long next, int step) {
    return word
        & ahead(word, next, step)
        & ahead(word, next, 2 * step)
        & ahead(word, next, 3 * step);
  }

  private static long onTopOfThree(long discs) {
    return (discs << 1) & (discs << 2) & (discs << 3);
  }

  /** Returns the cells of a word that have the other three cells of a row or a diagonal. */
  private long acrossColumns(long previous, long word, long next) {
    return along(previous, word, next, rows)
        | along(previous, word, next, rows + 1)
        | along(previous, word, next, rows + 2);
  }

  private long along(long previous, long word, long next, int step) {
    long before = behind(previous, word, step);
    long after = ahead(word, next, step);
    return (before & behind(previous, word, 2 * step) & (after | behind(previous, word, 3 * step)))
        | (after & ahead(word, next, 2 * step) & (before | ahead(word, next, 3 * step)));
  }

  final long behind(long previous, long word, int bits) {
    return (word << bits) | (previous >>> (seam - bits));
  }

  final long ahead(long word, long next, int bits) {
    return (word >>> bits) | (next << (seam - bits));
  }
}
