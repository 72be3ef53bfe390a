package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells, lines and symmetries of a rectangular board. Cells are numbered row by row from 0. The
 * arrays are shared for speed, and nothing writes to them.
 */
final class Geometry {
  private static final int MAX_SIDE = 19;
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  final int rows;
  final int columns;
  final int lineLength;
  final int cells;

  /** The cells of each line. */
  final int[][] lines;

  /** For each cell, the lines through it. */
  final int[][] linesThrough;

  /** The turns and flips of the rectangle, the identity first, as where each cell goes. */
  final int[][] symmetries;

  final int cellWords;
  final int lineWords;

  /** {@link #lines} as {@link Bits}, {@link #cellWords} for each line. */
  final long[] cellBits;

  /** {@link #linesThrough} as {@link Bits}, {@link #lineWords} for each cell. */
  final long[] lineBits;

  Geometry(int rows, int columns, int lineLength) {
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
    this.rows = rows;
    this.columns = columns;
    this.lineLength = lineLength;
    cells = rows * columns;
    lines = findLines();
    symmetries = findSymmetries();
    cellWords = Bits.words(cells);
    lineWords = Bits.words(lines.length);
    cellBits = new long[lines.length * cellWords];
    lineBits = new long[cells * lineWords];
    linesThrough = new int[cells][0];
    for (int line = 0; line < lines.length; line++) {
      for (int cell : lines[line]) {
        Bits.set(cellBits, line * cellWords, cell);
        Bits.set(lineBits, cell * lineWords, line);
        linesThrough[cell] = Ints.concat(linesThrough[cell], new int[] {line});
      }
    }
  }

  /** Returns whether a set of cells fits in one {@code long}. */
  boolean isSmall() {
    return cellWords == 1;
  }

  /** Returns whether the only lines are the whole rows, columns and two diagonals of a square. */
  boolean hasFullLines() {
    return rows == columns && lineLength == rows;
  }

  /** Returns the steps along rows and columns to a cell, counted in half cells. */
  int distanceFromMiddle(int cell) {
    return Math.abs(2 * (cell / columns) - (rows - 1))
        + Math.abs(2 * (cell % columns) - (columns - 1));
  }

  CellSet noCells() {
    return CellSet.of(cells, cell -> false);
  }

  /** Returns all the cells of a small board. */
  long allCells() {
    return -1L >>> (Long.SIZE - cells);
  }

  /** Returns the cells of a small board that would complete a line of these marks. */
  long completingCells(long marks) {
    long completing = 0;
    for (long line : cellBits) {
      long missing = line & ~marks;
      completing |= Long.bitCount(missing) == 1 ? missing : 0;
    }
    return completing;
  }

  boolean lineHas(int line, int cell) {
    return Bits.get(cellBits, line * cellWords, cell);
  }

  boolean hasLineThrough(CellSet marks, int cell) {
    for (int line : linesThrough[cell]) {
      if (marks.hasAll(lines[line])) {
        return true;
      }
    }
    return false;
  }

  List<int[]> linesIn(CellSet marks) {
    return Arrays.stream(lines).filter(marks::hasAll).toList();
  }

  /**
   * Returns whether one last mark can have made all of {@code completed} lines, if there are any.
   */
  static boolean shareACell(List<int[]> completed) {
    return completed.isEmpty()
        || Arrays.stream(completed.get(0))
            .anyMatch(cell -> completed.stream().allMatch(line -> Ints.contains(line, cell)));
  }

  private int[][] findLines() {
    List<int[]> found = new ArrayList<>();
    // A single cell is one line, not one in each direction.
    for (int[] step : Arrays.copyOf(DIRECTIONS, lineLength == 1 ? 1 : DIRECTIONS.length)) {
      for (int cell = 0; cell < cells; cell++) {
        int lastRow = cell / columns + (lineLength - 1) * step[0];
        int lastColumn = cell % columns + (lineLength - 1) * step[1];
        if (lastRow < rows && 0 <= lastColumn && lastColumn < columns) {
          int[] line = new int[lineLength];
          for (int i = 0; i < lineLength; i++) {
            line[i] = cell + i * (step[0] * columns + step[1]);
          }
          found.add(line);
        }
      }
    }
    return found.toArray(new int[0][]);
  }

  private int[][] findSymmetries() {
    int[][] found = new int[rows == columns ? 8 : 4][cells];
    for (int flips = 0; flips < found.length; flips++) {
      for (int cell = 0; cell < cells; cell++) {
        int row = (flips & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
        int column = (flips & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
        found[flips][cell] = flips < 4 ? row * columns + column : column * columns + row;
      }
    }
    return found;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Geometry that
        && rows == that.rows
        && columns == that.columns
        && lineLength == that.lineLength;
  }

  @Override
  public int hashCode() {
    return (rows * 31 + columns) * 31 + lineLength;
  }

  @Override
  public String toString() {
    return rows + "x" + columns + " with lines of " + lineLength;
  }
}
