package dev.noughts.variants.lines;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** A group of permutations of the cells that map lines to lines. The identity comes first. */
public final class Symmetries {
  /** For each symmetry, where each cell goes. */
  private final int[][] maps;

  private final Supplier<long[][]> codes = Suppliers.memoize(this::makeCodes);

  Symmetries(int[][] maps) {
    this.maps = maps;
  }

  public int count() {
    return maps.length;
  }

  public int image(int symmetry, int cell) {
    return maps[symmetry][cell];
  }

  /** Returns the set with each cell moved by one symmetry. */
  public CellSet image(int symmetry, CellSet cells) {
    return cells.image(maps[symmetry]);
  }

  /** Returns the first {@code count} symmetries, which must form a group. */
  public Symmetries first(int count) {
    return new Symmetries(Arrays.copyOf(maps, count));
  }

  /** Returns the larger of two groups. */
  Symmetries or(Symmetries other) {
    return count() >= other.count() ? this : other;
  }

  /**
   * Returns the Zobrist codes. Entry {@code 2 * cell + side} holds two random words for that mark's
   * image under each symmetry.
   */
  long[][] codes() {
    return codes.get();
  }

  private long[][] makeCodes() {
    int cells = maps[0].length;
    long[] random = new SplittableRandom(0).longs(4L * cells).toArray();
    long[][] all = new long[2 * cells][2 * maps.length];
    for (int mark = 0; mark < all.length; mark++) {
      for (int s = 0; s < maps.length; s++) {
        System.arraycopy(random, 4 * maps[s][mark / 2] + 2 * (mark % 2), all[mark], 2 * s, 2);
      }
    }
    return all;
  }
}
