package dev.noughts.cli.drawing;

import java.util.List;
import java.util.Map;

/**
 * A picture of a position.
 *
 * @param shapes from the back to the front
 * @param squares what can be pointed at, numbered as for {@code NotatedRules.gridSquares}
 */
public record Drawing(int width, int height, List<Shape> shapes, List<Square> squares) {
  /**
   * An SVG element. Its attributes hold the colours for a light page, and a class by which a style
   * sheet can change them.
   */
  public record Shape(String tag, Map<String, Object> attributes, String text) {}

  /**
   * One square of the grid.
   *
   * @param description its place and what it holds, for a screen reader
   * @param chooses the square that pointing here chooses, which is another one where discs fall
   */
  public record Square(
      Point centre, int width, int height, String description, int chooses, boolean empty) {}

  /** Returns the picture alone, with nothing to point at. */
  public Drawing withoutSquares() {
    return new Drawing(width, height, shapes, List.of());
  }
}
