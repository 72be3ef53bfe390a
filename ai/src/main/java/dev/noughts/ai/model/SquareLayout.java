package dev.noughts.ai.model;

import com.google.common.primitives.Ints;
import dev.noughts.ai.network.Plane;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The panels of a game's grid as one rectangle. Panels that do not make one large board lie a
 * square apart.
 */
public final class SquareLayout {
  private final int[] rows;
  private final int[] columns;

  private SquareLayout(Grid<?> grid, OptionalInt panelsPerRow) {
    int perPanel = grid.rows() * grid.columns();
    int perRow = panelsPerRow.orElse((int) Math.ceil(Math.sqrt(grid.panels().size())));
    int gap = panelsPerRow.isPresent() ? 0 : 1;
    int squares = perPanel * grid.panels().size();
    rows =
        IntStream.range(0, squares)
            .map(i -> i / perPanel / perRow * (grid.rows() + gap) + i % perPanel / grid.columns())
            .toArray();
    columns =
        IntStream.range(0, squares)
            .map(i -> i / perPanel % perRow * (grid.columns() + gap) + i % grid.columns())
            .toArray();
  }

  /** Returns nothing for a game with no grid. */
  public static Optional<SquareLayout> of(Rules<?, ?> rules) {
    return rules instanceof NotatedRules<?, ?> notated ? ofNotated(notated) : Optional.empty();
  }

  private static <B extends Board> Optional<SquareLayout> ofNotated(NotatedRules<B, ?> rules) {
    return rules
        .grid(rules.initialBoard())
        .map(grid -> new SquareLayout(grid, rules.gridPanelsPerRow()));
  }

  public int squares() {
    return rows.length;
  }

  public Plane plane() {
    return new Plane(rows, columns);
  }

  /** Returns in which of nine directions, standing still included, one square lies from another. */
  int direction(int from, int to) {
    return 3 * Integer.signum(rows[to] - rows[from])
        + Integer.signum(columns[to] - columns[from])
        + 4;
  }

  public int[] identity() {
    return IntStream.range(0, squares()).toArray();
  }

  /**
   * Returns where each square goes, for each rotation and reflection that maps the squares onto
   * themselves. The identity is first.
   */
  public List<int[]> rigidMotions() {
    Map<List<Integer>, Integer> squareAt = new HashMap<>();
    IntStream.range(0, squares()).forEach(i -> squareAt.put(List.of(rows[i], columns[i]), i));
    int lastRow = Ints.max(rows);
    int lastColumn = Ints.max(columns);
    return IntStream.range(0, 8)
        .mapToObj(
            kind ->
                IntStream.range(0, squares())
                    .map(
                        i -> {
                          int row = (kind & 1) == 0 ? rows[i] : lastRow - rows[i];
                          int column = (kind & 2) == 0 ? columns[i] : lastColumn - columns[i];
                          return squareAt.getOrDefault(
                              (kind & 4) == 0 ? List.of(row, column) : List.of(column, row), -1);
                        })
                    .toArray())
        .filter(images -> !Ints.contains(images, -1))
        .toList();
  }
}
