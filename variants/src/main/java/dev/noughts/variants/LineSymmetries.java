package dev.noughts.variants;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The rearrangements of a small board's cells that map lines to lines.
 *
 * <p>Where lines run from side to side there are more than the square's eight. Shuffle the rows in
 * any way that keeps opposite rows opposite, and the columns in the same way: rows, columns and
 * both diagonals stay what they were. That makes 32 at sizes 4 and 5, and 192 at 6 and 7.
 */
final class LineSymmetries {
  // Past this size, trying them all costs more than it saves.
  private static final int MAX_SHUFFLED_SIZE = 7;

  final Geometry geometry;

  /** For each cell, its bit under each symmetry. */
  private final long[][] imagesOfCell;

  LineSymmetries(Geometry geometry) {
    this.geometry = geometry;
    Set<List<Integer>> symmetries = new LinkedHashSet<>();
    for (List<Integer> order : shuffles(geometry)) {
      int size = order.size();
      for (int[] turn : geometry.symmetries) {
        symmetries.add(
            IntStream.range(0, geometry.cells)
                .mapToObj(cell -> turn[order.get(cell / size) * size + order.get(cell % size)])
                .toList());
      }
    }
    imagesOfCell = new long[geometry.cells][];
    Arrays.setAll(
        imagesOfCell, cell -> symmetries.stream().mapToLong(to -> 1L << to.get(cell)).toArray());
  }

  private static List<List<Integer>> shuffles(Geometry geometry) {
    int last = geometry.rows - 1;
    List<Integer> identity = IntStream.rangeClosed(0, last).boxed().toList();
    if (!geometry.hasFullLines() || geometry.rows > MAX_SHUFFLED_SIZE) {
      return List.of(identity);
    }
    return Collections2.permutations(identity).stream()
        .filter(
            order -> identity.stream().allMatch(i -> order.get(last - i) == last - order.get(i)))
        .toList();
  }

  /** Returns the image of a set of cells under each symmetry. */
  long[] images(long cells) {
    long[] images = new long[imagesOfCell[0].length];
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      long[] bits = imagesOfCell[Bits.lowest(rest)];
      for (int s = 0; s < images.length; s++) {
        images[s] |= bits[s];
      }
    }
    return images;
  }

  /** Returns the least image of a set of cells. */
  long canonical(long cells) {
    return Longs.min(images(cells));
  }

  /** Returns the least image of the set that has these {@link #images}, with one cell added. */
  long canonicalWith(long[] images, int cell) {
    long[] bits = imagesOfCell[cell];
    long least = Long.MAX_VALUE;
    for (int s = 0; s < images.length; s++) {
      least = Math.min(least, images[s] | bits[s]);
    }
    return least;
  }
}
