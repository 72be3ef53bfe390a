package dev.noughts.variants.retrograde;

import com.google.common.primitives.Ints;
import dev.noughts.variants.lines.Bits;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The orbits of the subsets of up to 24 cells under up to 256 symmetries. A subset is called a
 * pattern, and an orbit, or class, is represented by its least pattern. The classes with the same
 * number of marks form a layer.
 *
 * <p>An image is packed with the symmetry that made it, so that one minimum finds both. The sign
 * bit is flipped, so that signed comparison gives unsigned order:
 *
 * <pre>
 * | pattern: 24 bits | symmetry: 8 bits |
 * </pre>
 */
final class PatternOrbits {
  private final int cells;
  private final int[] imagesOfNone;
  private final int[][] imagesOfCell;
  private final int[][] layers;
  private final int[] sizes;
  private final long[] seen;
  private int unlisted;

  /** Takes, for each symmetry, where each cell goes. */
  PatternOrbits(int[][] symmetries) {
    cells = symmetries[0].length;
    imagesOfNone = IntStream.range(0, symmetries.length).map(s -> Integer.MIN_VALUE | s).toArray();
    imagesOfCell = new int[cells][symmetries.length];
    for (int cell = 0; cell < cells; cell++) {
      for (int s = 0; s < symmetries.length; s++) {
        imagesOfCell[cell][s] = 1 << (Byte.SIZE + symmetries[s][cell]);
      }
    }
    layers = new int[cells + 1][0];
    sizes = new int[cells + 1];
    seen = new long[Bits.words(1 << cells)];
  }

  /** Counts the classes without listing them, by Burnside's lemma. */
  static long count(int[][] symmetries) {
    return Arrays.stream(symmetries).mapToLong(it -> 1L << cycles(it)).sum() / symmetries.length;
  }

  private static int cycles(int[] symmetry) {
    int cycles = 0;
    for (int first = 0; first < symmetry.length; first++) {
      int cell = symmetry[first];
      while (cell > first) {
        cell = symmetry[cell];
      }
      cycles += cell == first ? 1 : 0;
    }
    return cycles;
  }

  static int patternOf(int image) {
    return (image ^ Integer.MIN_VALUE) >>> Byte.SIZE;
  }

  static int symmetryOf(int image) {
    return image & 0xFF;
  }

  boolean areListed() {
    return unlisted == 1 << cells;
  }

  /** Lists up to {@code count} more classes. */
  void list(int count) {
    Images images = new Images();
    for (int listed = 0; listed < count && !areListed(); listed++) {
      add(unlisted);
      images.find(unlisted);
      for (int image : images.all) {
        Bits.set(seen, 0, patternOf(image));
      }
      while (!areListed() && Bits.get(seen, 0, unlisted)) {
        unlisted++;
      }
    }
  }

  private void add(int pattern) {
    int layer = Integer.bitCount(pattern);
    layers[layer] = Ints.ensureCapacity(layers[layer], sizes[layer] + 1, sizes[layer]);
    layers[layer][sizes[layer]++] = pattern;
  }

  int size(int layer) {
    return sizes[layer];
  }

  int pattern(int layer, int index) {
    return layers[layer][index];
  }

  /** Returns the place in its layer of the least pattern of a class. */
  int indexOf(int pattern) {
    int layer = Integer.bitCount(pattern);
    return Arrays.binarySearch(layers[layer], 0, sizes[layer], pattern);
  }

  /** The images of one pattern at a time, for one thread. */
  final class Images {
    /** One more mark seldom makes a least pattern more than this many times as large. */
    private static final int USUAL_GROWTH = 8;

    private final int[] all = new int[imagesOfNone.length];
    private final int[] small = new int[imagesOfNone.length];
    private int smallCount;
    private int bound;

    private void find(int pattern) {
      System.arraycopy(imagesOfNone, 0, all, 0, all.length);
      for (int rest = pattern; rest != 0; rest &= rest - 1) {
        int[] added = imagesOfCell[Bits.lowest(rest)];
        for (int s = 0; s < all.length; s++) {
          all[s] ^= added[s];
        }
      }
    }

    int leastOf(int pattern) {
      find(pattern);
      return Ints.min(all);
    }

    /** Returns the symmetries that map the pattern last given to {@link #leastOf} to this one. */
    int[] symmetriesGiving(int image) {
      return IntStream.range(0, all.length).filter(s -> patternOf(all[s]) == image).toArray();
    }

    /** Gets ready for {@link #leastWith} on the least pattern of a class. */
    void moveTo(int pattern) {
      find(pattern);
      bound = (Math.min(pattern * USUAL_GROWTH, (1 << cells) - 1) << Byte.SIZE) ^ Integer.MIN_VALUE;
      int count = 0;
      for (int image : all) {
        small[count] = image;
        count += image < bound ? 1 : 0;
      }
      smallCount = count;
    }

    /**
     * Returns the least image of the pattern with one more mark. A mark only increases an image, so
     * a result below the bound must come from an image that was already below it.
     */
    int leastWith(int cell) {
      int least = leastWith(cell, small, smallCount);
      return least < bound ? least : leastWith(cell, all, all.length);
    }

    private int leastWith(int cell, int[] images, int count) {
      int[] added = imagesOfCell[cell];
      int least = Integer.MAX_VALUE;
      for (int i = 0; i < count; i++) {
        least = Math.min(least, images[i] ^ added[symmetryOf(images[i])]);
      }
      return least;
    }
  }
}
