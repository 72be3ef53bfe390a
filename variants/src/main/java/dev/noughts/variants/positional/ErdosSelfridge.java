package dev.noughts.variants.positional;

import dev.noughts.variants.lines.LineSet;

/**
 * The Erdős–Selfridge criterion (1973) for maker-breaker games. Give a live line that needs n marks
 * the weight 2^-n, and call the sum of the weights the potential. A defender who always takes the
 * cell of greatest weight keeps the potential from growing over a round, and a complete line alone
 * weighs 1. So if the potential is below 1 on the defender's turn, the attacker never completes a
 * line. This holds under the exactly-five rule, since spoilers only remove lines from the sum.
 */
final class ErdosSelfridge {
  /** The weight of a complete line. */
  static final long ONE = 1 << LineSet.MAX_LENGTH;

  private ErdosSelfridge() {}

  static long weight(int need) {
    return ONE >> need;
  }

  /** Returns the potential of the lines that a side could complete in {@code marks} moves. */
  static long sum(LineTally tally, int side, int marks) {
    long sum = 0;
    for (int need = 1; need <= Math.min(marks, tally.lines.longest); need++) {
      sum += tally.count(side, need) * weight(need);
    }
    return sum;
  }

  /** Returns true if a side with {@code marks} moves left is proved unable to complete a line. */
  static boolean blocks(LineTally tally, int side, int marks, boolean toMove) {
    // A move at most doubles the sum.
    return (toMove ? 2 : 1) * sum(tally, side, marks) < ONE;
  }
}
