package dev.noughts.cli.report;

import com.google.common.base.Strings;
import java.util.stream.IntStream;

/**
 * The lines between panels that make one large board. A panel's title lies in the line above it.
 */
public final class Frame {
  private static final String TITLE_JOINT = "-+-";
  private static final String WALL = " | ";

  /** The distance between two panels. */
  public static final int GAP = WALL.length();

  private Frame() {}

  /** Returns the least width of a panel that holds every title and caption. */
  public static int leastWidth(Picture<?> picture) {
    return IntStream.range(0, picture.panelCount())
        .map(panel -> title(picture, panel, 0).length())
        .reduce(picture.captionWidth(), Math::max);
  }

  public static String title(Picture<?> picture, int panel, int width) {
    return centred("-- " + picture.title(panel) + " --", width, '-');
  }

  /** Returns the separator between two panels on one line. The line of the titles is line 0. */
  public static String joint(int line) {
    return line == 0 ? TITLE_JOINT : WALL;
  }

  public static String centred(String text, int width, char filler) {
    return Strings.padEnd(
        Strings.padStart(text, (width + text.length()) / 2, filler), width, filler);
  }
}
