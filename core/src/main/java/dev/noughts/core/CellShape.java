package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines and symmetries of a rectangle, which all {@link Cells} of that size share. */
final class CellShape {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  private static final Map<List<Integer>, CellShape> KNOWN = new ConcurrentHashMap<>();

  final int rows;
  final int columns;

  /** For each rotation and reflection, the cell that comes to lie on each cell. */
  final List<int[]> symmetries = new ArrayList<>();

  private final AtomicReferenceArray<int @Nullable [][]> linesByLength;

  private CellShape(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    linesByLength = new AtomicReferenceArray<>(Math.max(rows, columns) + 1);
    for (int kind = 0; kind < (rows == columns ? 8 : 4); kind++) {
      int[] source = new int[rows * columns];
      for (int cell = 0; cell < source.length; cell++) {
        int row = (kind & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
        int column = (kind & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
        source[cell] = (kind & 4) == 0 ? row * columns + column : column * columns + row;
      }
      symmetries.add(source);
    }
  }

  static CellShape of(int rows, int columns) {
    return KNOWN.computeIfAbsent(List.of(rows, columns), unused -> new CellShape(rows, columns));
  }

  int[][] lines(int length) {
    checkArgument(length >= 1, "A line cannot have %s cells", length);
    if (length >= linesByLength.length()) {
      return new int[0][];
    }
    int[][] known = linesByLength.get(length);
    if (known == null) {
      known = findLines(length);
      linesByLength.set(length, known);
    }
    return known;
  }

  private int[][] findLines(int length) {
    List<int[]> lines = new ArrayList<>();
    for (int[] direction : Arrays.copyOf(DIRECTIONS, length == 1 ? 1 : DIRECTIONS.length)) {
      for (int cell = 0; cell < rows * columns; cell++) {
        int lastColumn = cell % columns + (length - 1) * direction[1];
        if (cell / columns + (length - 1) * direction[0] < rows
            && 0 <= lastColumn
            && lastColumn < columns) {
          int step = direction[0] * columns + direction[1];
          lines.add(IntStream.iterate(cell, it -> it + step).limit(length).toArray());
        }
      }
    }
    return lines.toArray(int[][]::new);
  }
}
