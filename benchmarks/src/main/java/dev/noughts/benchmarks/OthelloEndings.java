package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterables;
import dev.noughts.ai.Solution;
import example.games.Othello;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Othello endings with published margins, one to a line: the position, then each move's margin. */
final class OthelloEndings {
  private OthelloEndings() {}

  /**
   * Solves the first {@code count} on one thread, each with a new solver, and checks the answers.
   */
  static void solve(Path file, int count) throws IOException {
    Othello rules = new Othello(8);
    Stopwatch all = Stopwatch.createStarted();
    for (String line : Iterables.limit(Files.readAllLines(file), count)) {
      List<String> parts = Splitter.on(';').trimResults().omitEmptyStrings().splitToList(line);
      Solution<Othello.Square> solution =
          Problem.solver(rules).withMargin().build().solve(rules.parseBoard(parts.get(0)));
      int margin = solution.margin().orElseThrow();
      String answer =
          String.format(Locale.ROOT, "%s:%+d", solution.bestMove().orElseThrow(), margin);
      checkState(
          parts.get(1).endsWith(answer.substring(2))
              && parts.stream().anyMatch(answer::equalsIgnoreCase),
          "%s is not best in %s",
          answer,
          line);
      Suites.print(
          "%-8s %,15d nodes %8.2f s",
          answer, solution.nodes(), solution.elapsed().toMillis() / 1e3);
    }
    Suites.print("In all %.1f s", Suites.seconds(all));
  }
}
