package dev.noughts.variants;

/**
 * Erdős and Selfridge's theorem (1973). Give a live line that needs n marks the weight 2^-n. A
 * defender who always takes the heaviest cell keeps the sum from growing over a round, and a
 * complete line alone weighs 1; so a sum below 1 at the defender's turn means that no line is ever
 * made.
 */
final class Potential {
  /** The weight of a complete line. */
  static final int ONE = 1 << 19;

  private Potential() {}

  static int weight(int need) {
    return ONE >> need;
  }

  /** Returns true if a side with so many marks to come is shown to make no line. */
  static boolean blocks(LineTally tally, int side, int marks, boolean toMove) {
    long sum = 0;
    for (int need = 1; need <= Math.min(marks, tally.geometry.lineLength); need++) {
      sum += (long) tally.count(side, need) * weight(need);
    }
    // A move at most doubles the sum.
    return (toMove ? 2 * sum : sum) < ONE;
  }
}
