package dev.noughts.variants.connectfour;

/** A {@link WideLayout} for lines of any length. It has working space, so it serves one cursor. */
final class AnyLineLayout extends WideLayout {
  private final int[] steps;

  /** For each length, the cells that have so many discs in a run behind them. */
  private final long[] runsBehind;

  AnyLineLayout(UprightBoard upright, int line) {
    super(upright);
    steps = new int[] {1, upright.rows(), upright.rows() + 1, upright.rows() + 2};
    runsBehind = new long[line];
    runsBehind[0] = -1L;
  }

  @Override
  long completingLeft(long onLeft, long onRight) {
    return left.all & withTheRestOfALine(0, onLeft, onRight);
  }

  @Override
  long completingRight(long onLeft, long onRight) {
    return right.all == 0 ? 0 : right.all & withTheRestOfALine(onLeft, onRight, 0);
  }

  @Override
  long inLinesLeft(long onLeft, long onRight) {
    return onLeft & completingLeft(onLeft, onRight);
  }

  @Override
  long inLinesRight(long onLeft, long onRight) {
    return onRight & completingRight(onLeft, onRight);
  }

  @Override
  boolean hasLine(long onLeft, long onRight) {
    return inLinesLeft(onLeft, onRight) != 0 || inLinesRight(onLeft, onRight) != 0;
  }

  private long withTheRestOfALine(long previous, long word, long next) {
    int others = runsBehind.length - 1;
    long cells = 0;
    for (int step : steps) {
      for (int count = 1; count <= others; count++) {
        runsBehind[count] = runsBehind[count - 1] & farBehind(previous, word, count * step);
      }
      long runAhead = -1L;
      for (int count = 0; count <= others && runAhead != 0; count++) {
        cells |= runAhead & runsBehind[others - count];
        runAhead &= farAhead(word, next, (count + 1) * step);
      }
    }
    return cells;
  }

  /** A long line may reach further than a whole word. */
  private long farBehind(long previous, long word, int bits) {
    return bits < seam
        ? behind(previous, word, bits)
        : bits < 2 * seam ? previous << (bits - seam) : 0;
  }

  private long farAhead(long word, long next, int bits) {
    return bits < seam ? ahead(word, next, bits) : bits < 2 * seam ? next >>> (bits - seam) : 0;
  }
}
