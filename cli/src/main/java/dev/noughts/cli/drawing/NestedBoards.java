package dev.noughts.cli.drawing;

import static dev.noughts.cli.drawing.Canvas.CELL;
import static dev.noughts.cli.drawing.Canvas.FONT;

import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Grid;
import java.util.Optional;

/** Small boards that are the squares of a large one. */
record NestedBoards(Picture<?> picture) implements Surface {
  private static final int GAP = 18;

  /** The gap above a board holds its title. */
  private static final int ROW_GAP = 30;

  @Override
  public Point centre(int square) {
    Spot spot = Spot.numbered(square, picture.grid());
    return corner(spot.panel()).plus(spot.column() * CELL + CELL / 2, spot.row() * CELL + CELL / 2);
  }

  private Point corner(int panel) {
    int perRow = picture.panelsPerRow().orElseThrow();
    return new Point(GAP / 2, ROW_GAP)
        .plus(panel % perRow * (wide() + GAP), panel / perRow * (high() + ROW_GAP));
  }

  private int wide() {
    return picture.grid().columns() * CELL;
  }

  private int high() {
    return picture.grid().rows() * CELL;
  }

  @Override
  public String describe(int square) {
    Spot spot = Spot.numbered(square, picture.grid());
    String ending = isDead(spot.panel()) ? "; " + picture.caption(spot.panel()) : "";
    return picture.nameOf(spot)
        + ": "
        + Pieces.describe(picture.style(), spot.in(picture.grid()))
        + ending;
  }

  @Override
  public void draw(Canvas canvas) {
    Grid<?> grid = picture.grid();
    Spot.all(grid)
        .forEach(
            spot -> {
              Point centre = centre(spot.number(grid));
              canvas.boxAround(Paint.PAPER, centre, CELL, CELL, 0);
              Pieces.draw(canvas, picture, spot, centre);
            });
    for (int panel = 0; panel < picture.panelCount(); panel++) {
      canvas.text(
          Paint.FAINT_TEXT,
          corner(panel).plus(wide() / 2, -ROW_GAP / 2),
          FONT,
          picture.labels().panel(panel));
      if (isDead(panel)) {
        cover(canvas, panel);
      } else if (picture.hasMoveIn(panel)) {
        canvas.box(Paint.IN_PLAY, corner(panel).plus(-2, -2), wide() + 4, high() + 4, 4);
      }
    }
  }

  private boolean isDead(int panel) {
    return picture.grid().panels().get(panel).dead();
  }

  private void cover(Canvas canvas, int panel) {
    canvas.box(Paint.VEIL, corner(panel), wide(), high(), 0);
    Point middle = corner(panel).plus(wide() / 2, high() / 2);
    Optional<Character> winner = picture.winnerOf(panel);
    if (winner.isPresent()) {
      boolean cross = winner.get() == 'X';
      int reach = Math.min(wide(), high()) * 3 / 10;
      Pieces.drawMark(canvas, cross ? Paint.LARGE_CROSS : Paint.LARGE_NOUGHT, cross, middle, reach);
    } else {
      canvas.text(Paint.TEXT, middle, 2 * FONT, picture.caption(panel));
    }
  }
}
