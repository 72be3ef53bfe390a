package dev.noughts.core;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws a grid for {@link NotatedRules#render}. */
record GridRenderer(
    Grid<?> grid, Grid.Labels labels, OptionalInt panelsPerRow, List<String> captions) {
  String draw() {
    return panelsPerRow.isEmpty() && captions.isEmpty() ? bare() : framed();
  }

  private String bare() {
    return IntStream.range(0, grid.rows())
        .mapToObj(row -> across(0, grid.panels().size(), "  ", panel -> marks(panel, row, "")))
        .collect(joining("\n"));
  }

  private String framed() {
    int count = grid.panels().size();
    int perRow = panelsPerRow.orElse(count);
    StringJoiner lines = new StringJoiner("\n");
    for (int first = 0; first < count; first += perRow) {
      int end = Math.min(first + perRow, count);
      lines.add(across(first, end, "-+-", panel -> centred(title(panel), '-')));
      for (int row : IntStream.range(0, grid.rows()).toArray()) {
        lines.add(
            across(first, end, " | ", panel -> centred(marks(panel, row, " "), ' '))
                .stripTrailing());
      }
      if (!captions.isEmpty()) {
        lines.add(
            across(first, end, " | ", panel -> centred(captions.get(panel), ' ')).stripTrailing());
      }
    }
    return lines.toString();
  }

  private static String across(int first, int end, String joint, IntFunction<String> part) {
    return IntStream.range(first, end).mapToObj(part).collect(joining(joint));
  }

  private String title(int panel) {
    return "-- " + labels.panel(panel) + " --";
  }

  private String marks(int panel, int row, String gap) {
    return across(
        0, grid.columns(), gap, column -> String.valueOf(grid.square(panel, row, column).mark()));
  }

  private String centred(String text, char filler) {
    int width = width();
    return Strings.padEnd(
        Strings.padStart(text, (width + text.length()) / 2, filler), width, filler);
  }

  private int width() {
    return IntStream.concat(
            IntStream.range(0, grid.panels().size()).map(panel -> title(panel).length()),
            captions.stream().mapToInt(String::length))
        .reduce(2 * grid.columns() - 1, Math::max);
  }
}
