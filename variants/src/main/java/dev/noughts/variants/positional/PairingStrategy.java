package dev.noughts.variants.positional;

import dev.noughts.core.search.MoveList;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.LineSet;

/**
 * Looks for a pairing strategy for the breaker in the maker-breaker game. Whenever the attacker
 * takes one cell of a pair, the defender takes the other, so no line through both is ever
 * completed. Lines without a pair must satisfy the {@link ErdosSelfridge} criterion, with all
 * paired cells counted as the attacker's. The argument holds under the exactly-five rule, because
 * spoilers only take lines from the attacker and the defender needs no line.
 *
 * <p>Pairs are chosen greedily, because backtracking finds too few extra pairings to repay its
 * cost.
 */
final class PairingStrategy {
  /** Above this potential a pairing is almost never found. */
  private static final long MAX_POTENTIAL = 2 * ErdosSelfridge.ONE;

  /**
   * How many first moves the defender tries. The cell of greatest weight often leaves no pairing
   * where another does.
   */
  private static final int DEFENCES = 8;

  private final LineTally tally;
  private final LineSet lines;
  private final int words;

  /**
   * The number of sets for each word of lines: one for lines with 2 free cells, one for 3 and so
   * on, rounded up to a multiple of four.
   */
  private final int sizes;

  /** The lines still without a pair, by their number of free cells. */
  private final long[] open;

  private final long[] free;
  private final int[] cells = new int[LineSet.MAX_LENGTH];
  private final long[] cellWeights = new long[LineSet.MAX_LENGTH];
  private final MoveList defences = new MoveList();

  PairingStrategy(LineTally tally) {
    this.tally = tally;
    lines = tally.lines;
    words = lines.lineWords;
    sizes = (Math.max(lines.longest, 2) + 2) / 4 * 4;
    open = new long[sizes * words];
    free = new long[lines.cellWords];
  }

  /** Returns true if a side with {@code marks} moves left is proved unable to complete a line. */
  boolean blocks(int side, int marks, boolean toMove) {
    long sum = ErdosSelfridge.sum(tally, side, marks);
    if (sum > MAX_POTENTIAL + (toMove ? 0 : ErdosSelfridge.ONE)
        || tally.nextLine(side, 1, 0) != LineTally.NONE) {
      return false;
    }
    openLines(side, marks);
    return toMove ? covers(sum) : coversAfterADefence(side, marks, sum);
  }

  private void openLines(int side, int marks) {
    for (int word = 0; word < words; word++) {
      for (int need = 2; need <= lines.longest; need++) {
        open[word * sizes + need - 2] = need <= marks ? tally.lines(side, need, word) : 0;
      }
    }
    tally.emptyCells(free);
  }

  /**
   * Tries the defender's move on each of the cells of greatest weight, and then looks for a
   * pairing.
   */
  private boolean coversAfterADefence(int side, int marks, long sum) {
    defences.keepFirst(0);
    for (int cell = nextFree(0); cell >= 0; cell = nextFree(cell + 1)) {
      long weight = weightThrough(cell, cell);
      if (weight > 0 && sum - weight <= MAX_POTENTIAL) {
        defences.add(cell, (int) weight);
      }
    }
    for (int i = 0; i < Math.min(DEFENCES, defences.size()); i++) {
      int cell = defences.get(i);
      long left = sum - weightThrough(cell, cell);
      if (closeLines(cell, cell) && covers(left)) {
        return true;
      }
      openLines(side, marks);
    }
    return false;
  }

  /**
   * Pairs cells of the open lines, whose potential is {@code sum}, until the lines that remain
   * satisfy the Erdős–Selfridge criterion. Returns whether that succeeded.
   */
  private boolean covers(long sum) {
    while (sum >= ErdosSelfridge.ONE || !survivesAnyMove(sum)) {
      if (sum > MAX_POTENTIAL) {
        return false;
      }
      long choice = bestPair(mostUrgent(), sum);
      if (!closeLines((int) (choice >> 12) & 0xFFF, (int) choice & 0xFFF)) {
        return false;
      }
      sum = choice >> 24;
    }
    return true;
  }

  private int mostUrgent() {
    for (int size = 0; ; size++) {
      for (int word = 0; word < words; word++) {
        if (open[size + word * sizes] != 0) {
          return (word << 6) + Bits.lowest(open[size + word * sizes]);
        }
      }
    }
  }

  /**
   * Finds the pair on a line that leaves the least potential. Returns that potential from bit 24
   * up, and the two cells in 12 bits each below it.
   */
  private long bestPair(int line, long sum) {
    int count = 0;
    for (int cell : lines.lines[line]) {
      if (Bits.get(free, 0, cell)) {
        cellWeights[count] = weightThrough(cell, cell);
        cells[count++] = cell;
      }
    }
    long best = Long.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++) {
        // Lines through both cells drop out, and lines through only one double in weight.
        long after = sum + cellWeights[i] + cellWeights[j] - 3 * weightThrough(cells[i], cells[j]);
        best = Math.min(best, (after << 24) | (cells[i] << 12) | cells[j]);
      }
    }
    return best;
  }

  /**
   * Removes the lines through both cells, and counts one free cell fewer on lines through only one.
   * Returns false if that leaves a line with a single free cell, which no pair can block.
   */
  private boolean closeLines(int a, int b) {
    for (int word = 0; word < words; word++) {
      long throughA = lines.lineBits[a * words + word];
      long throughB = lines.lineBits[b * words + word];
      long shortened = 0;
      for (int set = (word + 1) * sizes - 1; set >= word * sizes; set--) {
        long before = open[set];
        open[set] = (before & ~(throughA | throughB)) | shortened;
        shortened = before & (throughA ^ throughB);
      }
      if (shortened != 0) {
        return false;
      }
    }
    Bits.clear(free, 0, a);
    Bits.clear(free, 0, b);
    return true;
  }

  /** Returns whether the sum stays below 1 whichever cell the attacker takes next. */
  private boolean survivesAnyMove(long sum) {
    if (2 * sum < ErdosSelfridge.ONE) {
      return true;
    }
    for (int cell = nextFree(0); cell >= 0; cell = nextFree(cell + 1)) {
      if (sum + weightThrough(cell, cell) >= ErdosSelfridge.ONE) {
        return false;
      }
    }
    return true;
  }

  private int nextFree(int cell) {
    return Bits.next(free, 0, free.length, cell);
  }

  private long weightThrough(int a, int b) {
    long weight = 0;
    for (int word = 0; word < words; word++) {
      long through = lines.lineBits[a * words + word] & lines.lineBits[b * words + word];
      if (through != 0) {
        int size = 0;
        do {
          weight +=
              (weightOfFourSets(word * sizes + size, through) * ErdosSelfridge.ONE) >> (size + 5);
          size += 4;
        } while (size < sizes);
      }
    }
    return weight;
  }

  private int weightOfFourSets(int first, long someLines) {
    return 8 * Long.bitCount(open[first] & someLines)
        + 4 * Long.bitCount(open[first + 1] & someLines)
        + 2 * Long.bitCount(open[first + 2] & someLines)
        + Long.bitCount(open[first + 3] & someLines);
  }
}
