package dev.noughts.variants.lines;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A rectangle, or several stacked into a block, and the straight lines in it. Cells are numbered
 * from 0, row by row and then layer by layer.
 */
public record Box(int layers, int rows, int columns, int lineLength, Kind kind) {
  public static final int MAX_SIDE = 20;

  /** Past this size, permuting the rows and columns gives too many symmetries to be worth using. */
  private static final int MAX_SHUFFLED_SIZE = 7;

  private static final int MAX_SHUFFLED_CUBE = 4;

  /** What counts as a line. */
  public enum Kind {
    PLAIN,
    /** Lines wrap round both edges. */
    TORUS,
    /** Overlines do not count: a player's own mark just beyond either end spoils the line. */
    EXACT,
    /** Overlines count for O alone. */
    RENJU
  }

  public Box {
    int longer = Math.max(rows, columns);
    checkArgument(
        Math.min(rows, columns) >= 1 && longer <= MAX_SIDE,
        "Sides must be from 1 to %s, not %sx%s",
        MAX_SIDE,
        rows,
        columns);
    checkArgument(
        1 <= lineLength && lineLength <= longer,
        "The line must be from 1 to %s, the longer side, not %s",
        longer,
        lineLength);
  }

  public static Box rectangle(int rows, int columns, int lineLength) {
    return new Box(1, rows, columns, lineLength, Kind.PLAIN);
  }

  public Box with(Kind other) {
    return new Box(layers, rows, columns, lineLength, other);
  }

  public int cells() {
    return layers * rows * columns;
  }

  /** Returns whether every line runs from side to side of a square or a cube. */
  public boolean hasFullLines() {
    return rows == columns && lineLength == rows;
  }

  public LineSet lines() {
    if (kind == Kind.RENJU) {
      return new LineSet(
          cells(), with(Kind.EXACT).findLines(), this::flips, with(Kind.PLAIN).lines());
    }
    Set<LineSet.Line> lines = findLines();
    int largest = layers == 1 ? MAX_SHUFFLED_SIZE : MAX_SHUFFLED_CUBE;
    boolean more = kind == Kind.TORUS || (kind == Kind.PLAIN && hasFullLines() && rows <= largest);
    return new LineSet(
        cells(), lines, () -> more ? SymmetrySearch.of(cells(), lines).or(flips()) : flips());
  }

  /** Returns the rotations and reflections of the rectangle. The left-right mirror has index 1. */
  public Symmetries flips() {
    int[][] found = new int[rows == columns ? 8 : 4][cells()];
    int area = rows * columns;
    for (int flips = 0; flips < found.length; flips++) {
      for (int cell = 0; cell < cells(); cell++) {
        int column = (flips & 1) == 0 ? cell % columns : columns - 1 - cell % columns;
        int row = (flips & 2) == 0 ? cell % area / columns : rows - 1 - cell % area / columns;
        found[flips][cell] =
            cell / area * area + (flips < 4 ? row * columns + column : column * columns + row);
      }
    }
    return new Symmetries(found);
  }

  private Set<LineSet.Line> findLines() {
    Set<LineSet.Line> found = new LinkedHashSet<>();
    // A step is three base-3 digits, for layer, row and column, and step 13 stays in place. The
    // steps after it cover each direction once.
    for (int step = 14; step < (layers == 1 ? 18 : 27); step++) {
      for (int start = 0; start < cells(); start++) {
        Set<Integer> line = walk(start, step, IntStream.range(0, lineLength));
        if (line.size() == lineLength) {
          IntStream ends = kind == Kind.EXACT ? IntStream.of(-1, lineLength) : IntStream.empty();
          found.add(new LineSet.Line(line, walk(start, step, ends)));
        }
      }
    }
    return found;
  }

  /**
   * Returns the cells at these distances from {@code start}, leaving out any that are off the
   * board.
   */
  private Set<Integer> walk(int start, int step, IntStream distances) {
    Set<Integer> cells = new HashSet<>();
    distances.forEach(
        distance -> {
          int layer = along(start / columns / rows, distance * (step / 9 - 1), layers);
          int row = along(start / columns % rows, distance * (step / 3 % 3 - 1), rows);
          int column = along(start % columns, distance * (step % 3 - 1), columns);
          if (layer >= 0 && row >= 0 && column >= 0) {
            cells.add((layer * rows + row) * columns + column);
          }
        });
    return cells;
  }

  private int along(int from, int distance, int size) {
    int to = from + distance;
    return kind == Kind.TORUS ? Math.floorMod(to, size) : to < size ? to : -1;
  }

  @Override
  public String toString() {
    return (layers == 1 ? "" : layers + "x")
        + (rows + "x" + columns)
        + (kind == Kind.TORUS ? " torus" : kind == Kind.RENJU ? " by Renju's rules" : "")
        + (kind == Kind.EXACT ? " with lines of exactly " : " with lines of ")
        + lineLength;
  }
}
