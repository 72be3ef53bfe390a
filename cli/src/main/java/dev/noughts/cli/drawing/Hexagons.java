package dev.noughts.cli.drawing;

import static dev.noughts.cli.drawing.Canvas.CELL;
import static dev.noughts.cli.drawing.Canvas.FONT;

import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A rhombus of hexagons, with each player's two edges in that player's colour. */
record Hexagons(Picture<?> picture) implements Surface {
  private static final double RADIUS = CELL / Math.sqrt(3);
  private static final int ROW_STEP = (int) Math.round(1.5 * RADIUS);
  private static final Point ORIGIN = new Point(CELL * 5 / 4, CELL * 6 / 5);

  @Override
  public Point centre(int square) {
    Spot spot = Spot.numbered(square, picture.grid());
    return centre(spot.row(), spot.column());
  }

  private static Point centre(int row, int column) {
    return ORIGIN.plus(column * CELL + row * CELL / 2, row * ROW_STEP);
  }

  @Override
  public Point extent() {
    return new Point(CELL, ROW_STEP);
  }

  @Override
  public String describe(int square) {
    Spot spot = Spot.numbered(square, picture.grid());
    return picture.nameOf(spot) + ": " + Pieces.describe(picture.style(), spot.in(picture.grid()));
  }

  @Override
  public void draw(Canvas canvas) {
    Grid<?> grid = picture.grid();
    Spot.all(grid)
        .forEach(it -> canvas.polygon(Paint.WOOD, corners(centre(it.row(), it.column()), 0, 6)));
    drawEdges(canvas, grid.rows(), grid.columns());
    Spot.all(grid).forEach(it -> Pieces.draw(canvas, picture, it, centre(it.row(), it.column())));
    for (int column = 0; column < grid.columns(); column++) {
      Point place = centre(-1, column).plus(0, 2);
      canvas.text(Paint.FAINT_TEXT, place, FONT, picture.labels().column(column));
    }
    for (int row = 0; row < grid.rows(); row++) {
      canvas.text(Paint.FAINT_TEXT, centre(row, -1), FONT, picture.labels().row(row));
    }
  }

  private static void drawEdges(Canvas canvas, int rows, int columns) {
    List<List<Point>> first = new ArrayList<>(edge(columns, column -> centre(0, column), 5));
    first.addAll(edge(columns, column -> centre(rows - 1, column), 2));
    List<List<Point>> second = new ArrayList<>(edge(rows, row -> centre(row, 0), 3));
    second.addAll(edge(rows, row -> centre(row, columns - 1), 0));
    canvas.lines(Paint.EDGE_OUTLINE, first);
    canvas.lines(Paint.EDGE_OUTLINE, second);
    canvas.lines(Paint.WHITE_EDGE, second);
    canvas.lines(Paint.BLACK_EDGE, first);
  }

  /** Returns the two outer sides of each hexagon along an edge. */
  private static List<List<Point>> edge(int length, IntFunction<Point> centre, int firstCorner) {
    return IntStream.range(0, length)
        .mapToObj(i -> corners(centre.apply(i), firstCorner, 3))
        .toList();
  }

  /** Corners are numbered clockwise, from 0 at the top. */
  private static List<Point> corners(Point centre, int first, int count) {
    return IntStream.range(first, first + count)
        .mapToObj(corner -> centre.toward(Math.PI * (corner / 3.0 - 0.5), RADIUS))
        .toList();
  }
}
