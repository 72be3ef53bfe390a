package dev.noughts.cli.report;

import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A square of a grid, counted from 0. */
public record Spot(int panel, int row, int column) {
  public static Stream<Spot> all(Grid<?> grid) {
    return IntStream.range(0, grid.panels().size() * grid.rows() * grid.columns())
        .mapToObj(number -> numbered(number, grid));
  }

  public static Spot numbered(int number, Grid<?> grid) {
    int size = grid.rows() * grid.columns();
    return new Spot(number / size, number % size / grid.columns(), number % grid.columns());
  }

  public int number(Grid<?> grid) {
    return (panel * grid.rows() + row) * grid.columns() + column;
  }

  /** Returns the square nearest the middle of the first board with a move, or else of the first. */
  public static Spot mostCentralMove(Grid<?> grid) {
    Comparator<Spot> byDistance =
        Comparator.comparingInt(
            spot ->
                Math.abs(2 * spot.row - grid.rows() + 1)
                    + Math.abs(2 * spot.column - grid.columns() + 1));
    return all(grid)
        .min(
            Comparator.comparing((Spot spot) -> spot.in(grid).move().isEmpty())
                .thenComparingInt(Spot::panel)
                .thenComparing(byDistance))
        .orElseThrow();
  }

  public <M extends Move> Grid.Square<M> in(Grid<M> grid) {
    return grid.square(panel, row, column);
  }

  /** Returns the neighbour, across the edge to the next board when they lie {@code perRow} wide. */
  public Spot moved(int down, int right, Grid<?> grid, int perRow) {
    int toRow = row + down;
    int toColumn = column + right;
    int toPanel =
        panel
            + perRow * Math.floorDiv(toRow, grid.rows())
            + Math.floorDiv(toColumn, grid.columns());
    return toPanel < 0 || toPanel >= grid.panels().size()
        ? this
        : new Spot(
            toPanel, Math.floorMod(toRow, grid.rows()), Math.floorMod(toColumn, grid.columns()));
  }
}
