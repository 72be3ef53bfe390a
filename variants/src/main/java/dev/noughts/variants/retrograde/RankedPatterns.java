package dev.noughts.variants.retrograde;

import dev.noughts.variants.lines.Bits;
import java.util.stream.IntStream;

/** The subsets of up to 12 cells, each numbered among those that have as many marks. */
final class RankedPatterns {
  private final int[][] byMarks;
  private final char[][] rankOfImage;

  /** Takes, for each symmetry, where each cell goes. The first must move none. */
  RankedPatterns(int[][] symmetries) {
    int cells = symmetries[0].length;
    byMarks = new int[cells + 1][];
    char[] ranks = new char[1 << cells];
    for (int marks = 0; marks <= cells; marks++) {
      int count = marks;
      byMarks[marks] =
          IntStream.range(0, 1 << cells).filter(it -> Integer.bitCount(it) == count).toArray();
      for (int rank = 0; rank < byMarks[marks].length; rank++) {
        ranks[byMarks[marks][rank]] = (char) rank;
      }
    }
    rankOfImage = new char[symmetries.length][1 << cells];
    int[] images = new int[1 << cells];
    for (int s = 0; s < symmetries.length; s++) {
      for (int pattern = 1; pattern < images.length; pattern++) {
        images[pattern] =
            images[pattern & (pattern - 1)] | (1 << symmetries[s][Bits.lowest(pattern)]);
        rankOfImage[s][pattern] = ranks[images[pattern]];
      }
    }
  }

  /** Returns the patterns with so many marks, by rank. */
  int[] with(int marks) {
    return byMarks[marks];
  }

  int rank(int pattern) {
    return rankOfImage(pattern, 0);
  }

  int rankOfImage(int pattern, int symmetry) {
    return rankOfImage[symmetry][pattern];
  }
}
