package dev.noughts.variants;

import java.util.Arrays;

/**
 * Looks on a small board for a defence by pairs of cells: whenever the attacker takes one of a
 * pair, the defender takes the other, so no line through both is ever made. Lines left without a
 * pair are handed to the {@link Potential}, with all paired cells counted as the attacker's.
 */
final class Pairing {
  private static final int BUDGET = 60;

  /** Above this potential a pairing is almost never found. */
  private static final int HOPELESS = 2 * Potential.ONE;

  private final LineTally tally;

  /** The empty cells of each live line. Sets of lines are bits that index this. */
  private final long[] lines = new long[Long.SIZE];

  private final long[] linesThrough = new long[Long.SIZE];
  private final int[] lineWeights = new int[Long.SIZE];
  private final int[] cellWeights = new int[Long.SIZE];
  private int budget;

  Pairing(LineTally tally) {
    this.tally = tally;
  }

  /** Returns true if a side, to move and with so many marks to come, is shown to make no line. */
  boolean blocks(int side, int marks) {
    Arrays.fill(linesThrough, 0, tally.geometry.cells, 0);
    int count = 0;
    for (int need = 1; need <= Math.min(marks, tally.geometry.lineLength); need++) {
      for (int line = tally.nextLine(side, need, 0);
          line != LineTally.NONE;
          line = tally.nextLine(side, need, line + 1)) {
        if (count == Long.SIZE - 1) {
          return false;
        }
        lines[count] = tally.emptyCells(line, 0);
        for (long cells = lines[count]; cells != 0; cells &= cells - 1) {
          linesThrough[Bits.lowest(cells)] |= 1L << count;
        }
        count++;
      }
    }
    budget = BUDGET;
    return covers((1L << count) - 1, tally.emptyMask());
  }

  /**
   * Pairs up the most urgent of the {@code open} lines from the {@code free} cells, and goes on.
   */
  private boolean covers(long open, long free) {
    int sum = 0;
    int urgent = 0;
    int urgentWeight = 0;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int line = Bits.lowest(rest);
      int weight = Potential.weight(Long.bitCount(lines[line] & free));
      lineWeights[line] = weight;
      sum += weight;
      if (weight > urgentWeight) {
        urgent = line;
        urgentWeight = weight;
      }
    }
    if (urgentWeight > Potential.weight(2) || sum > HOPELESS) {
      return false;
    } else if (sum < Potential.ONE && sum + heaviestCell(open, free) < Potential.ONE) {
      return true;
    } else if (budget-- <= 0) {
      return false;
    }

    long best = 0;
    long second = 0;
    int bestGain = Integer.MIN_VALUE;
    int secondGain = Integer.MIN_VALUE;
    long cells = lines[urgent] & free;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      cellWeights[Bits.lowest(rest)] = weightOf(linesThrough[Bits.lowest(rest)] & open);
    }
    for (long firsts = cells; firsts != 0; firsts &= firsts - 1) {
      int a = Bits.lowest(firsts);
      for (long seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
        int b = Bits.lowest(seconds);
        // Lines through both cells go, and lines through one of them double.
        int gain =
            3 * weightOf(linesThrough[a] & linesThrough[b] & open)
                - cellWeights[a]
                - cellWeights[b];
        long pair = (1L << a) | (1L << b);
        if (gain > bestGain) {
          second = best;
          secondGain = bestGain;
          best = pair;
          bestGain = gain;
        } else if (gain > secondGain) {
          second = pair;
          secondGain = gain;
        }
      }
    }
    return coversWith(best, open, free) || (second != 0 && coversWith(second, open, free));
  }

  private boolean coversWith(long pair, long open, long free) {
    long covered = linesThrough[Bits.lowest(pair)] & linesThrough[Bits.lowest(pair & (pair - 1))];
    return covers(open & ~covered, free & ~pair);
  }

  /** Returns the most that the attacker's next move can add to the sum. */
  private int heaviestCell(long open, long free) {
    int heaviest = 0;
    for (long rest = free; rest != 0; rest &= rest - 1) {
      heaviest = Math.max(heaviest, weightOf(linesThrough[Bits.lowest(rest)] & open));
    }
    return heaviest;
  }

  private int weightOf(long someLines) {
    int sum = 0;
    for (long rest = someLines; rest != 0; rest &= rest - 1) {
      sum += lineWeights[Bits.lowest(rest)];
    }
    return sum;
  }
}
