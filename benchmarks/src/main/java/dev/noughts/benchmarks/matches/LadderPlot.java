package dev.noughts.benchmarks.matches;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Doubles;
import dev.noughts.ai.Level;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Draws the ratings of the levels as SVG, with a line for each game. */
final class LadderPlot {
  private static final List<String> COLOURS =
      List.of("#0072b2", "#56b4e9", "#d55e00", "#009e73", "#000000", "#cc79a7", "#e69f00");
  private static final int LEFT = 60;
  private static final int BOTTOM = 340;
  private static final int HEIGHT = 310;
  private static final int STEP = 28;
  private static final int GRID_ELO = 500;

  private LadderPlot() {}

  /** Each game has the Elo of each level in turn, and last that of the best player. */
  static String of(Map<String, double[]> ratings) {
    int top =
        GRID_ELO
            * (1
                + (int) ratings.values().stream().mapToDouble(Doubles::max).max().orElse(0)
                    / GRID_ELO);
    DoubleUnaryOperator y = elo -> BOTTOM - HEIGHT * elo / top;
    StringBuilder svg = new StringBuilder();
    svg.append(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 650 380' font-family='sans-serif' font-size='12'>\n");
    svg.append("<rect width='650' height='380' fill='#fff'/>\n");
    svg.append(text(10, 16, "start", "#333", "Elo above level 1"));
    for (int elo = 0; elo <= top; elo += GRID_ELO) {
      long at = Math.round(y.applyAsDouble(elo));
      svg.append("<path d='M" + LEFT + " " + at + "h" + Level.HIGHEST * STEP + "' stroke='#ddd'/>");
      svg.append(text(LEFT - 8, at + 4, "end", "#333", String.valueOf(elo)));
    }
    for (int i = 0; i <= Level.HIGHEST; i++) {
      svg.append(
          text(
              LEFT + i * STEP,
              BOTTOM + 20,
              "middle",
              "#333",
              i < Level.HIGHEST ? String.valueOf(i + 1) : "best"));
    }
    int game = 0;
    for (Map.Entry<String, double[]> line : ratings.entrySet()) {
      String colour = COLOURS.get(game);
      String points =
          IntStream.range(0, line.getValue().length)
              .mapToObj(
                  i -> (LEFT + i * STEP) + "," + Math.round(y.applyAsDouble(line.getValue()[i])))
              .collect(joining(" "));
      svg.append(
          "<polyline points='"
              + points
              + "' fill='none' stroke='"
              + colour
              + "' stroke-width='2'/>\n");
      svg.append(text(LEFT + 10, 48 + 16L * game++, "start", colour, line.getKey()));
    }
    return svg.append("</svg>\n").toString();
  }

  private static String text(long x, long y, String anchor, String colour, String words) {
    return "<text x='%s' y='%s' text-anchor='%s' fill='%s'>%s</text>\n"
        .formatted(x, y, anchor, colour, words);
  }
}
