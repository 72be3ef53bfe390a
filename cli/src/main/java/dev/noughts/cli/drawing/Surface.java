package dev.noughts.cli.drawing;

import dev.noughts.cli.report.Picture;
import dev.noughts.core.GridStyle;

/** A board in one {@link GridStyle}: where its squares lie, and how it and its pieces are drawn. */
interface Surface {
  /** Returns the surface for a picture's style, or plain squares if its grid does not suit that. */
  static Surface of(Picture<?> picture) {
    GridStyle style = picture.style();
    if (style == GridStyle.HEXAGONS && picture.panelCount() == 1) {
      return new Hexagons(picture);
    } else if (style == GridStyle.NESTED_BOARDS && picture.isFramed()) {
      return new NestedBoards(picture);
    } else if (style == GridStyle.PITS && Pits.suit(picture)) {
      return new Pits(picture);
    }
    return new Squares(picture);
  }

  Point centre(int square);

  void draw(Canvas canvas);

  /** Returns where the value of the move on a square is written. */
  default Point badge(int square) {
    return centre(square);
  }

  /** Returns the width and height of the area in which a square can be pointed at. */
  default Point extent() {
    return new Point(Canvas.CELL, Canvas.CELL);
  }

  /** Returns a square's place and what it holds, in words. */
  String describe(int square);
}
