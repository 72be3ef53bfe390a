package dev.noughts.cli.report;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.Line;
import dev.noughts.ai.Progress;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * The best few lines of a search, as a table. Each row says whether it is a guess or proved, so it
 * cannot be misread where there is no room for the heading.
 */
public final class BestLines {
  public static final BestLines NONE = new BestLines(List.of());

  /** How many lines are shown unless the user asks for another number. */
  public static final int USUAL_COUNT = 3;

  private static final String GAP = "  ";
  private static final String MORE = "...";

  /** A line of play, with what is proved or guessed of it. */
  public record Row(boolean proved, String verdict, List<String> moves) {}

  private final List<Row> rows;

  private BestLines(List<Row> rows) {
    this.rows = rows;
  }

  /** Returns the lines of an analysis. A guess has the same number here as on the board. */
  public static <M extends Move> BestLines of(NotatedRules<?, M> rules, Analysis<M> analysis) {
    List<Row> rows = new ArrayList<>();
    for (Line<M> line : analysis.lines()) {
      M first = line.moves().get(0);
      List<String> moves = line.moves().stream().map(rules::formatMove).toList();
      if (line.value() == Value.UNKNOWN) {
        rows.add(guess(Words.label(analysis, first).orElse("?"), line, moves));
      } else {
        String result = Words.ofMove(requireNonNull(analysis.moves().get(first)));
        rows.add(new Row(true, "    proved: " + result, moves));
      }
    }
    return new BestLines(rows);
  }

  /** Returns the lines of an analysis whose position is not proved, and otherwise none. */
  public static <M extends Move> BestLines unlessProved(
      NotatedRules<?, M> rules, Analysis<M> analysis) {
    return analysis.solution().value() == Value.UNKNOWN ? of(rules, analysis) : NONE;
  }

  /** Returns up to {@code count} of the lines that a running search now holds best. */
  public static BestLines soFar(NotatedRules<?, ?> rules, Progress progress, int count) {
    Function<Move, String> notation = Words.notation(rules);
    List<Row> rows = new ArrayList<>();
    for (Line<Move> line : progress.lines().stream().limit(count).toList()) {
      rows.add(guess("?" + (rows.size() + 1), line, line.moves().stream().map(notation).toList()));
    }
    return new BestLines(rows);
  }

  private static Row guess(String label, Line<?> line, List<String> moves) {
    String opinion =
        line.depth() == 0
            ? "not searched"
            : String.format(Locale.ROOT, "%2.0f%%, depth %d", 100 * line.expected(), line.depth());
    return new Row(false, Strings.padEnd(label, 3, ' ') + " guess: " + opinion, moves);
  }

  /** Returns the heading and every row, with the moves that fit in {@code width}. */
  public List<String> text(int width) {
    return text(width, Integer.MAX_VALUE);
  }

  /** Returns at most {@code height} lines. The heading is left out before any row is. */
  public List<String> text(int width, int height) {
    List<String> text = new ArrayList<>();
    if (!rows.isEmpty() && rows.size() < height) {
      text.add(heading());
    }
    int column = rows.stream().mapToInt(row -> row.verdict.length()).max().orElse(0);
    rows.stream().limit(height).forEach(row -> text.add(format(row, column, width)));
    return text;
  }

  public List<Row> rows() {
    return rows;
  }

  public String heading() {
    if (rows.stream().allMatch(Row::proved)) {
      return "The best lines:";
    }
    return (rows.stream().anyMatch(Row::proved) ? "The best lines" : "Guesses, not proved")
        + " (expected result: 100% is a win, 50% a draw):";
  }

  private static String format(Row row, int column, int width) {
    StringBuilder text = new StringBuilder(Strings.padEnd(row.verdict, column, ' '));
    for (int i = 0; i < row.moves.size(); i++) {
      String move = GAP + row.moves.get(i);
      int reserved = i == row.moves.size() - 1 ? 0 : GAP.length() + MORE.length();
      if (i > 0 && text.length() + move.length() + reserved > width) {
        return text + GAP + MORE;
      }
      text.append(move);
    }
    return text.toString();
  }
}
