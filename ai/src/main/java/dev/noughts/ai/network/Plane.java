package dev.noughts.ai.network;

import com.google.common.primitives.Ints;
import java.util.stream.IntStream;

/**
 * Where the squares of a board lie in an array of activations. A border of cells that stay zero
 * runs round them, and neighbouring rows share theirs. Each cell holds all its channels side by
 * side.
 */
public final class Plane {
  static final Plane ONE_SQUARE = new Plane(new int[] {0}, new int[] {0});

  /** The cells from one row to the next. */
  final int stride;

  /** The cell of each square. */
  final int[] cells;

  /** The number of cells, the border included. */
  final int size;

  /**
   * Lays out squares that have these rows and columns. A place that no square has is like the
   * border.
   */
  public Plane(int[] rows, int[] columns) {
    int across = Ints.max(columns) + 2;
    stride = across;
    cells =
        IntStream.range(0, rows.length).map(i -> (rows[i] + 1) * across + columns[i] + 1).toArray();
    size = (Ints.max(rows) + 3) * across + 1;
  }

  public int squares() {
    return cells.length;
  }

  int[] starts(int channels) {
    return IntStream.of(cells).map(cell -> cell * channels).toArray();
  }
}
