package dev.noughts.cli.drawing;

import static dev.noughts.cli.drawing.Canvas.CELL;
import static dev.noughts.cli.drawing.Canvas.FONT;
import static dev.noughts.cli.drawing.Canvas.MARGIN;

import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rectangular boards that lie side by side, each with its coordinates. */
final class Squares implements Surface {
  /** A smaller board of stones has no star points. */
  private static final int LEAST_WITH_STARS = 13;

  private final Picture<?> picture;
  private final Grid<?> grid;
  private final GridStyle style;
  private final int wide;
  private final int high;

  /** The top left corner of the first board, and the distance from one board to the next. */
  private final Point origin;

  private final Point step;
  private final int perRow;

  /** The squares that have a number, in its order. */
  private final List<Spot> numbered;

  Squares(Picture<?> picture) {
    this.picture = picture;
    grid = picture.grid();
    style = picture.style();
    wide = grid.columns() * CELL;
    high = grid.rows() * CELL;
    numbered =
        Spot.all(grid)
            .filter(it -> style == GridStyle.DRAUGHTS && it.in(grid).mark() != ' ')
            .toList();
    int left = hasRowLabels() ? Canvas.widthOf("0".repeat(picture.rows().width()), FONT) + 16 : 8;
    origin =
        new Point(left, (picture.hasTitles() ? MARGIN : 0) + (numbered.isEmpty() ? MARGIN : 8));
    int longestText =
        Math.max(picture.captionWidth(), picture.hasTitles() ? picture.panels().width() : 0);
    step =
        origin.plus(
            Math.max(wide, Canvas.widthOf("0".repeat(longestText), FONT)) + MARGIN / 2,
            high + (picture.captionWidth() > 0 ? MARGIN : 0) + MARGIN / 2);
    perRow = picture.panelsPerRow().orElse((int) Math.ceil(Math.sqrt(picture.panelCount())));
  }

  @Override
  public Point centre(int square) {
    return centre(Spot.numbered(square, grid));
  }

  private Point centre(Spot spot) {
    return corner(spot.panel()).plus(spot.column() * CELL + CELL / 2, spot.row() * CELL + CELL / 2);
  }

  private Point corner(int panel) {
    return origin.plus(panel % perRow * step.x(), panel / perRow * step.y());
  }

  @Override
  public String describe(int square) {
    Spot spot = Spot.numbered(square, grid);
    String place =
        numbered.contains(spot)
            ? "Square " + (numbered.indexOf(spot) + 1)
            : style == GridStyle.FALLING_DISCS
                ? "Column %s, height %s"
                    .formatted(picture.labels().column(spot.column()), grid.rows() - spot.row())
                : picture.nameOf(spot);
    return place + ": " + Pieces.describe(style, spot.in(grid));
  }

  @Override
  public void draw(Canvas canvas) {
    IntStream.range(0, picture.panelCount()).forEach(panel -> drawBoard(canvas, panel));
    Spot.all(grid).forEach(spot -> drawSquare(canvas, spot));
    for (int i = 0; i < numbered.size(); i++) {
      Point corner = centre(numbered.get(i)).plus(8 - CELL / 2, 7 - CELL / 2);
      canvas.text(Paint.DARK_TEXT, corner, 11, String.valueOf(i + 1));
    }
    for (int panel = 0; panel < picture.panelCount(); panel++) {
      if (grid.panels().get(panel).dead() && picture.panelCount() > 1) {
        canvas.box(Paint.VEIL, corner(panel), wide, high, 0);
      } else if (picture.isFramed() && picture.hasMoveIn(panel)) {
        canvas.box(Paint.IN_PLAY, corner(panel), wide, high, 4);
      }
      drawLabels(canvas, panel);
    }
  }

  private void drawBoard(Canvas canvas, int panel) {
    if (style == GridStyle.FALLING_DISCS) {
      canvas.box(Paint.FRAME, corner(panel).plus(-5, -5), wide + 10, high + 10, 14);
    } else if (isOnCrossings()) {
      canvas.box(Paint.WOOD, corner(panel), wide, high, 8);
      List<List<Point>> lines = new ArrayList<>();
      for (int row = 0; row < grid.rows(); row++) {
        Point start = centre(new Spot(panel, row, 0));
        lines.add(List.of(start, start.plus(wide - CELL, 0)));
      }
      for (int column = 0; column < grid.columns(); column++) {
        Point start = centre(new Spot(panel, 0, column));
        lines.add(List.of(start, start.plus(0, high - CELL)));
      }
      if (style == GridStyle.POINTS) {
        lines.addAll(diagonals(panel));
      }
      canvas.lines(Paint.WOOD_LINE, lines);
    }
  }

  private boolean isOnCrossings() {
    return style == GridStyle.STONES || style == GridStyle.POINTS;
  }

  private List<List<Point>> diagonals(int panel) {
    List<List<Point>> lines = new ArrayList<>();
    for (int row = 0; row + 1 < grid.rows(); row++) {
      for (int column = 0; column + 1 < grid.columns(); column++) {
        int odd = (row + column) % 2;
        lines.add(
            List.of(
                centre(new Spot(panel, row, column + odd)),
                centre(new Spot(panel, row + 1, column + 1 - odd))));
      }
    }
    return lines;
  }

  private void drawSquare(Canvas canvas, Spot spot) {
    Point centre = centre(spot);
    if (style == GridStyle.FALLING_DISCS) {
      canvas.circle(Paint.HOLE, centre, CELL * 42 / 100);
    } else if (!isOnCrossings()) {
      canvas.boxAround(groundOf(spot), centre, CELL, CELL, 0);
    } else if (isStarPoint(spot)) {
      canvas.circle(Paint.STAR_POINT, centre, 6);
    }
    // Which squares enclose a disc is hard to see.
    if (style == GridStyle.DISCS && spot.in(grid).move().isPresent()) {
      canvas.circle(Paint.LEGAL_MOVE, centre, 6);
    }
    Pieces.draw(canvas, picture, spot, centre);
  }

  private Paint groundOf(Spot spot) {
    if (style == GridStyle.CHEQUERED || style == GridStyle.DRAUGHTS) {
      // The bottom left square is dark.
      return (grid.rows() - spot.row() + spot.column()) % 2 == 1
          ? Paint.DARK_SQUARE
          : Paint.LIGHT_SQUARE;
    }
    return style == GridStyle.DISCS ? Paint.FELT : Paint.PAPER;
  }

  private boolean isStarPoint(Spot spot) {
    int fromTop = Math.min(spot.row(), grid.rows() - 1 - spot.row());
    int fromSide = Math.min(spot.column(), grid.columns() - 1 - spot.column());
    boolean middle = 2 * fromTop + 1 == grid.rows() && 2 * fromSide + 1 == grid.columns();
    return Math.min(grid.rows(), grid.columns()) >= LEAST_WITH_STARS
        && (middle || (fromTop == 3 && fromSide == 3));
  }

  private boolean hasRowLabels() {
    return style != GridStyle.FALLING_DISCS && numbered.isEmpty();
  }

  private void drawLabels(Canvas canvas, int panel) {
    Point corner = corner(panel);
    if (picture.hasTitles()) {
      canvas.text(Paint.TEXT, corner.plus(wide / 2, -4 * MARGIN / 3), FONT, picture.title(panel));
    }
    for (int column = 0; numbered.isEmpty() && column < grid.columns(); column++) {
      Point place = corner.plus(column * CELL + CELL / 2, -MARGIN * 3 / 5);
      canvas.text(Paint.FAINT_TEXT, place, FONT, picture.labels().column(column));
    }
    for (int row = 0; hasRowLabels() && row < grid.rows(); row++) {
      Point place = corner.plus(-origin.x() / 2, row * CELL + CELL / 2);
      canvas.text(Paint.FAINT_TEXT, place, FONT, picture.labels().row(row));
    }
    if (picture.captionWidth() > 0) {
      canvas.text(
          Paint.TEXT, corner.plus(wide / 2, high + 2 * MARGIN / 3), FONT, picture.caption(panel));
    }
  }
}
