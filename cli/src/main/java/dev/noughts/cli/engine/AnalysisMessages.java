package dev.noughts.cli.engine;

import static java.util.stream.Collectors.joining;

import dev.noughts.ai.Line;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Tells an analysis board the depth, evaluation and line of each best move, as they change. */
final class AnalysisMessages {
  private static final int MAX_MOVES = 20;

  private final Function<Move, Point> points;
  private final Consumer<String> out;
  private List<String> told = List.of();

  AnalysisMessages(Function<Move, Point> points, Consumer<String> out) {
    this.points = points;
    this.out = out;
  }

  void tell(List<? extends Line<? extends Move>> lines) {
    List<String> messages =
        IntStream.range(0, lines.size()).mapToObj(i -> message(i + 1, lines.get(i))).toList();
    if (!messages.equals(told)) {
      messages.forEach(out);
      told = messages;
    }
  }

  private static String evaluation(Line<?> line) {
    if (line.value() != Value.UNKNOWN) {
      return Words.of(line.value());
    }
    return line.depth() == 0 ? "unknown" : Math.round(100 * line.expected()) + "%";
  }

  private String message(int rank, Line<? extends Move> line) {
    return "MESSAGE (%s) depth %s | evaluation %s | line %s"
        .formatted(
            rank,
            Math.max(line.depth(), line.value() == Value.UNKNOWN ? 0 : line.moves().size()),
            evaluation(line),
            line.moves().stream()
                .limit(MAX_MOVES)
                .map(points)
                .map(Point::toString)
                .collect(joining(" ")));
  }
}
