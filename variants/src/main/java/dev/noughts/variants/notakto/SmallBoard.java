package dev.noughts.variants.notakto;

import com.google.common.primitives.Longs;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import java.util.Arrays;

/**
 * The lines and symmetries of a board of at most 64 cells, on bitboards.
 *
 * <p>Where lines run from side to side there are more symmetries than the square's eight. Shuffle
 * the rows in any way that keeps opposite rows opposite, and the columns in the same way: rows,
 * columns and both diagonals stay what they were. That makes 32 at sizes 4 and 5, and 192 at 6 and
 * 7.
 */
public final class SmallBoard {
  final LineSet lines;

  /** For each cell, its bit under each symmetry. */
  private final long[][] imagesOfCell;

  public SmallBoard(LineSet lines) {
    this.lines = lines;
    Symmetries symmetries = lines.symmetries();
    imagesOfCell = new long[lines.cells][symmetries.count()];
    for (int cell = 0; cell < lines.cells; cell++) {
      int from = cell;
      Arrays.setAll(imagesOfCell[cell], s -> 1L << symmetries.image(s, from));
    }
  }

  long emptyCells(long marks) {
    return ~marks & (-1L >>> -lines.cells);
  }

  /** Returns the cells that would complete a line of these marks. */
  long completingCells(long marks) {
    long completing = 0;
    for (long line : lines.cellBits) {
      long missing = line & ~marks;
      completing |= Long.bitCount(missing) == 1 ? missing : 0;
    }
    return completing;
  }

  /** Returns the cells that would complete a line of these marks through {@code cell}. */
  long completingCells(long marks, int cell) {
    long completing = 0;
    for (int line : lines.linesThrough[cell]) {
      long missing = lines.cellBits[line] & ~marks;
      completing |= Long.bitCount(missing) == 1 ? missing : 0;
    }
    return completing;
  }

  /** Returns the cells of the lines that have none of the {@code unsafe} cells. */
  long cellsOnOpenLines(long unsafe) {
    long cells = 0;
    for (long line : lines.cellBits) {
      cells |= (line & unsafe) == 0 ? line : 0;
    }
    return cells;
  }

  /** Returns the fewest marks that would complete a line. */
  int fewestNeeded(long marks) {
    int fewest = Long.SIZE;
    for (long line : lines.cellBits) {
      fewest = Math.min(fewest, Long.bitCount(line & ~marks));
    }
    return fewest;
  }

  int symmetries() {
    return imagesOfCell[0].length;
  }

  /** Returns the image of a set of cells under each symmetry. */
  long[] images(long cells) {
    long[] images = new long[symmetries()];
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

  /**
   * Writes the {@link #images} of a set with one cell added {@code into} an array, and returns the
   * least.
   */
  long imagesWith(long[] images, int cell, long[] into) {
    long[] bits = imagesOfCell[cell];
    long least = Long.MAX_VALUE;
    for (int s = 0; s < images.length; s++) {
      into[s] = images[s] | bits[s];
      least = Math.min(least, into[s]);
    }
    return least;
  }
}
