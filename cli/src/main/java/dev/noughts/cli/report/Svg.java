package dev.noughts.cli.report;

import com.google.common.xml.XmlEscapers;
import java.util.Locale;

/** Writes the elements of an SVG picture, and keeps track of how far they reach. */
final class Svg {
  private static final int MARGIN = 12;

  /** A generous width for a character, as a fraction of the font size. */
  private static final double CHARACTER_WIDTH = 0.56;

  private final StringBuilder body = new StringBuilder();
  private int width;
  private int height;

  void box(int x, int y, int side, String fill) {
    add(
        "<rect x='%d' y='%d' width='%d' height='%3$d' fill='%s' stroke='#8a8f98'/>",
        x, y, side, fill);
    reach(x + side, y + side);
  }

  void frame(int x, int y, int wide, int high, int stroke) {
    add(
        "<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='#1c1e21' stroke-width='%d'/>",
        x, y, wide, high, stroke);
  }

  void cross(int x, int y, int radius) {
    add(
        "<path d='M%d %dl%d %3$dm0 -%3$dl-%3$d %3$d' stroke='#1c1e21' stroke-width='5' stroke-linecap='round'/>",
        x - radius, y - radius, 2 * radius);
  }

  void ring(int x, int y, int radius) {
    add(
        "<circle cx='%d' cy='%d' r='%d' fill='none' stroke='#1c1e21' stroke-width='5'/>",
        x, y, radius);
  }

  /** Writes text centred on a point. */
  void centred(int x, int y, int size, String colour, String text) {
    text(x, y, size, colour, "middle", text);
    reach(x + widthOf(text, size) / 2, y + size / 2);
  }

  /** Writes a line below everything drawn so far. */
  void line(int size, String colour, String text) {
    int y = height + size;
    text(0, y, size, colour, "start", text);
    reach(widthOf(text, size), y + size / 2);
  }

  void gap(int pixels) {
    height += pixels;
  }

  int width() {
    return width;
  }

  static int widthOf(String text, int size) {
    return (int) Math.ceil(text.length() * size * CHARACTER_WIDTH);
  }

  String finish(String title) {
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='-%d -%3$d %1$d %2$d' \
        font-family='Helvetica, Arial, DejaVu Sans, sans-serif'>
        <title>%s</title>
        <rect x='-%3$d' y='-%3$d' width='%1$d' height='%2$d' fill='#fff'/>
        %s</svg>
        """,
        width + 2 * MARGIN,
        height + 2 * MARGIN,
        MARGIN,
        escape(title),
        body);
  }

  private void text(int x, int y, int size, String colour, String anchor, String text) {
    // Not every renderer knows dominant-baseline.
    int baseline = y + size * 35 / 100;
    add(
        "<text x='%d' y='%d' font-size='%d' fill='%s' text-anchor='%s'>%s</text>",
        x, baseline, size, colour, anchor, escape(text));
  }

  private void reach(int x, int y) {
    width = Math.max(width, x);
    height = Math.max(height, y);
  }

  private static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }

  @SuppressWarnings("AnnotateFormatMethod") // Not worth a dependency.
  private void add(String format, Object... values) {
    body.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
