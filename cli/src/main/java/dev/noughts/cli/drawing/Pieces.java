package dev.noughts.cli.drawing;

import static dev.noughts.cli.drawing.Canvas.CELL;

import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Player;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws and names what stands on a square. The two sides differ in shape or in lightness. */
final class Pieces {
  private static final int RADIUS = CELL * 43 / 100;

  private Pieces() {}

  static void draw(Canvas canvas, Picture<?> picture, Spot spot, Point centre) {
    GridStyle style = picture.style();
    Grid.Square<?> square = spot.in(picture.grid());
    char mark = square.mark();
    char side = side(style, mark);
    if (square.piece().isPresent()) {
      draw(canvas, style, square.piece().get(), centre);
    } else if (side == 'X' || side == 'O') {
      drawPiece(canvas, style, side == 'X', centre);
      if (isKing(style, mark)) {
        drawCrown(canvas, centre);
      }
    } else if (mark == Grid.Square.FORBIDDEN) {
      drawMark(canvas, Paint.FORBIDDEN, /* cross= */ true, centre, CELL / 6);
    } else if (!isEmpty(mark)) {
      Paint paint = isMarked(style) ? Paint.TEXT : Paint.DARK_TEXT;
      canvas.text(paint, centre, 2 * CELL / 3, String.valueOf(mark));
    }
    if (square.highlighted()) {
      int rounding = isMarked(style) ? 8 : CELL / 2;
      canvas.boxAround(
          picture.lineLosesOn(spot.panel()) ? Paint.LOSING_LINE : Paint.COMPLETED_LINE,
          centre,
          CELL - 6,
          CELL - 6,
          rounding);
    }
  }

  private static void draw(Canvas canvas, GridStyle style, Grid.Piece piece, Point centre) {
    boolean first = piece.owner().equals(Optional.of(Player.FIRST));
    if (piece.size() > 0) {
      int radius = (int) (piece.size() * (CELL - 6) / 2);
      canvas.circle(
          piece.owner().isEmpty() ? Paint.DRAW : first ? Paint.FIRST_DISC : Paint.SECOND_DISC,
          centre,
          radius);
      piece
          .owner()
          .ifPresent(unused -> drawMark(canvas, Paint.DISC_MARK, first, centre, radius * 2 / 5));
    } else {
      Paint neutral = isMarked(style) ? Paint.TEXT : Paint.DARK_TEXT;
      int size = Math.min(2 * CELL / 3, 5 * CELL / 4 / piece.text().length());
      canvas.text(
          piece.owner().isEmpty() ? neutral : first ? Paint.FIRST_TEXT : Paint.SECOND_TEXT,
          centre,
          size,
          piece.text());
    }
  }

  static String describe(GridStyle style, Grid.Square<?> square) {
    char mark = square.mark();
    return (isEmpty(mark)
            ? "empty"
            : mark == Grid.Square.FORBIDDEN
                ? "forbidden"
                : square.piece().map(Pieces::describe).orElse(String.valueOf(side(style, mark))))
        + (isKing(style, mark) ? " king" : "")
        + (square.highlighted() ? ", in a completed line" : "");
  }

  private static String describe(Grid.Piece piece) {
    return piece.text() + piece.owner().map(it -> " of " + Words.of(it)).orElse("");
  }

  static boolean isEmpty(char mark) {
    return mark == Grid.Square.EMPTY || mark == ' ';
  }

  static void drawPiece(Canvas canvas, GridStyle style, boolean first, Point centre) {
    if (isMarked(style)) {
      drawMark(canvas, first ? Paint.CROSS : Paint.NOUGHT, first, centre, CELL / 4);
    } else if (style == GridStyle.FALLING_DISCS) {
      canvas.circle(first ? Paint.RED_DISC : Paint.YELLOW_DISC, centre, RADIUS);
      drawMark(canvas, Paint.EMBOSSING, first, centre, CELL / 7);
    } else {
      int radius =
          style == GridStyle.STONES
              ? RADIUS + 2
              : style == GridStyle.POINTS ? CELL / 3 : RADIUS - 2;
      canvas.circle(first ? Paint.BLACK_PIECE : Paint.WHITE_PIECE, centre, radius);
    }
  }

  /** Returns the corners of a five-pointed star. */
  static List<Point> star(Point centre, int radius) {
    return IntStream.range(0, 10)
        .mapToObj(
            i -> centre.toward(Math.PI * (i / 5.0 - 0.5), i % 2 == 0 ? radius : 0.45 * radius))
        .toList();
  }

  static void drawMark(Canvas canvas, Paint paint, boolean cross, Point centre, int reach) {
    if (cross) {
      canvas.lines(
          paint,
          List.of(
              List.of(centre.plus(-reach, -reach), centre.plus(reach, reach)),
              List.of(centre.plus(-reach, reach), centre.plus(reach, -reach))));
    } else {
      canvas.circle(paint, centre, reach * 8 / 7);
    }
  }

  private static void drawCrown(Canvas canvas, Point centre) {
    canvas.polygon(
        Paint.CROWN,
        List.of(
            centre.plus(-11, 9),
            centre.plus(-14, -8),
            centre.plus(-6, -1),
            centre.plus(0, -12),
            centre.plus(6, -1),
            centre.plus(14, -8),
            centre.plus(11, 9)));
  }

  private static char side(GridStyle style, char mark) {
    return style == GridStyle.DRAUGHTS ? Character.toUpperCase(mark) : mark;
  }

  private static boolean isKing(GridStyle style, char mark) {
    return style == GridStyle.DRAUGHTS && (mark == 'X' || mark == 'O');
  }

  static boolean isMarked(GridStyle style) {
    return style == GridStyle.MARKS || style == GridStyle.NESTED_BOARDS || style == GridStyle.PITS;
  }
}
