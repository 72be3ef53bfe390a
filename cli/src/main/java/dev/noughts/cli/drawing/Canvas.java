package dev.noughts.cli.drawing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Collects shapes, and keeps track of how far they reach. */
final class Canvas {
  /** The side of a square. */
  static final int CELL = 60;

  /** The room for coordinates, a title or a caption. */
  static final int MARGIN = 30;

  static final int FONT = 18;

  /** A generous width for a character, as a fraction of the font size. */
  private static final double CHARACTER_WIDTH = 0.58;

  /** Room for the outer half of a thick line. */
  private static final int BLEED = 8;

  private final List<Drawing.Shape> shapes = new ArrayList<>();
  private int width;
  private int height;

  void box(Paint paint, Point corner, int wide, int high, int rounding) {
    add(
        "rect",
        paint,
        "",
        "x",
        corner.x(),
        "y",
        corner.y(),
        "width",
        wide,
        "height",
        high,
        "rx",
        rounding);
    reach(corner.plus(wide, high));
  }

  void boxAround(Paint paint, Point centre, int wide, int high, int rounding) {
    box(paint, centre.plus(-wide / 2, -high / 2), wide, high, rounding);
  }

  void circle(Paint paint, Point centre, int radius) {
    add("circle", paint, "", "cx", centre.x(), "cy", centre.y(), "r", radius);
    reach(centre.plus(radius, radius));
  }

  void line(Paint paint, List<Point> points) {
    lines(paint, List.of(points));
  }

  /** Draws several lines as one shape, so that a translucent paint is even where they meet. */
  void lines(Paint paint, List<List<Point>> lines) {
    add("path", paint, "", "d", lines.stream().map(this::trace).collect(joining()));
  }

  void polygon(Paint paint, List<Point> corners) {
    add("path", paint, "", "d", trace(corners) + "Z");
  }

  /** Writes text centred on a point. */
  void text(Paint paint, Point centre, int size, String text) {
    // Not every renderer knows dominant-baseline.
    int baseline = centre.y() + size * 35 / 100;
    add(
        "text",
        paint,
        text,
        "x",
        centre.x(),
        "y",
        baseline,
        "font-size",
        size,
        "text-anchor",
        "middle");
    reach(centre.plus(widthOf(text, size) / 2, size / 2));
  }

  /** Writes a line of text below everything drawn so far. */
  void note(Paint paint, int size, String text) {
    int baseline = height + 3 * size / 2;
    add("text", paint, text, "x", BLEED, "y", baseline, "font-size", size);
    reach(new Point(BLEED + widthOf(text, size), baseline));
  }

  static int widthOf(String text, int size) {
    return (int) Math.ceil(text.length() * size * CHARACTER_WIDTH);
  }

  int width() {
    return width;
  }

  Drawing finish(List<Drawing.Square> squares) {
    return new Drawing(width + BLEED, height + BLEED, List.copyOf(shapes), squares);
  }

  private String trace(List<Point> points) {
    points.forEach(this::reach);
    return points.stream().map(it -> it.x() + " " + it.y()).collect(joining("L", "M", ""));
  }

  private void reach(Point point) {
    width = Math.max(width, point.x());
    height = Math.max(height, point.y());
  }

  private void add(String tag, Paint paint, String text, Object... namesAndValues) {
    Map<String, Object> attributes = paint.attributes();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      attributes.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    shapes.add(new Drawing.Shape(tag, attributes, text));
  }
}
