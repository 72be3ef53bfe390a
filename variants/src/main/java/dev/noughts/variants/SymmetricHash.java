package dev.noughts.variants;

import dev.noughts.core.search.Key;
import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;

/** A 128-bit Zobrist hash of one board, kept for each symmetry so that mirror images can agree. */
final class SymmetricHash {
  /** Two random words for each side on each cell of the largest board. */
  private static final long[] CODES = new SplittableRandom(0).longs(4 * 19 * 19).toArray();

  private final int[][] symmetries;
  private final long[] lows;
  private final long[] highs;

  SymmetricHash(Geometry geometry, Set<Technique> techniques) {
    int count = techniques.contains(Technique.SYMMETRY) ? geometry.symmetries.length : 1;
    symmetries = Arrays.copyOf(geometry.symmetries, count);
    lows = new long[symmetries.length];
    highs = new long[symmetries.length];
  }

  void clear() {
    Arrays.fill(lows, 0);
    Arrays.fill(highs, 0);
  }

  /** Adds a mark, or removes it again. */
  void toggle(int side, int cell) {
    for (int s = 0; s < symmetries.length; s++) {
      int code = 4 * symmetries[s][cell] + 2 * side;
      lows[s] ^= CODES[code];
      highs[s] ^= CODES[code + 1];
    }
  }

  void key(Key into) {
    int least = 0;
    for (int s = 1; s < lows.length; s++) {
      least = lows[s] < lows[least] ? s : least;
    }
    into.set(lows[least], highs[least]);
  }
}
