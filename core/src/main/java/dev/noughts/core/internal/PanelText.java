package dev.noughts.core.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays out the panels of a grid as text, whatever each holds.
 *
 * @param titles one for each panel
 * @param captions none, or one for each panel
 */
public record PanelText(List<String> titles, List<String> captions) {
  private static final String TITLE_JOINT = "-+-";
  private static final String WALL = " | ";

  /** The distance between two framed panels. */
  public static final int GAP = WALL.length();

  /** Returns the rows of one panel, with a gap between the squares' texts. */
  public static <M extends Move> List<String> rows(
      Grid<M> grid, int panel, String gap, Function<Grid.Square<M>, String> text) {
    return Lists.partition(grid.panels().get(panel).squares(), grid.columns()).stream()
        .map(row -> row.stream().map(text).collect(joining(gap)))
        .toList();
  }

  /**
   * Returns the rows of one panel as it stands. Pieces of several characters are always kept apart.
   */
  public static List<String> rows(Grid<?> grid, int panel, String gap) {
    int width = textWidth(grid);
    return rows(
        grid, panel, width > 1 ? " " : gap, square -> Strings.padStart(square.text(), width, ' '));
  }

  /** Returns the length of the longest text on a square. */
  public static int textWidth(Grid<?> grid) {
    return grid.panels().stream()
        .flatMap(panel -> panel.squares().stream())
        .mapToInt(square -> square.text().length())
        .max()
        .orElse(1);
  }

  /** Joins panels of equal height line by line, each line by its own joint. */
  public static List<String> sideBySide(List<List<String>> panels, IntFunction<String> joint) {
    return IntStream.range(0, panels.get(0).size())
        .mapToObj(y -> panels.stream().map(it -> it.get(y)).collect(joining(joint.apply(y))))
        .toList();
  }

  /** Returns the panels in a frame, so many to a row, each between its title and its caption. */
  public List<String> framed(int perRow, IntFunction<List<String>> body) {
    List<List<String>> panels =
        IntStream.range(0, titles.size())
            .mapToObj(panel -> framed(panel, body.apply(panel)))
            .toList();
    return Lists.partition(panels, perRow).stream()
        .flatMap(row -> sideBySide(row, PanelText::joint).stream())
        .map(String::stripTrailing)
        .toList();
  }

  private List<String> framed(int panel, List<String> body) {
    int width = Math.max(body.get(0).length(), leastWidth());
    List<String> lines = new ArrayList<>(List.of(title(panel, width)));
    body.forEach(line -> lines.add(centred(line, width, ' ')));
    if (!captions.isEmpty()) {
      lines.add(centred(captions.get(panel), width, ' '));
    }
    return lines;
  }

  /** Returns the least width of a framed panel that holds every title and caption. */
  public int leastWidth() {
    return Stream.concat(
            IntStream.range(0, titles.size()).mapToObj(panel -> title(panel, 0)), captions.stream())
        .mapToInt(String::length)
        .max()
        .orElse(0);
  }

  /** Returns the line of the frame above a panel. */
  public String title(int panel, int width) {
    return centred("-- " + titles.get(panel) + " --", width, '-');
  }

  /** Returns the frame between two panels on one line. The line of the titles is line 0. */
  public static String joint(int line) {
    return line == 0 ? TITLE_JOINT : WALL;
  }

  public static String centred(String text, int width, char filler) {
    return Strings.padEnd(
        Strings.padStart(text, (width + text.length()) / 2, filler), width, filler);
  }
}
