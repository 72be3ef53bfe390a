package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.core.Value;
import dev.noughts.variants.ConnectFour;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One of Pascal Pons's test sets: a 7×6 position and its score on each line. One solver on one
 * thread scores them all, as his own solver does if its path is given.
 */
record ConnectFourSet(String name, List<String> positions, List<Integer> scores) {
  private static final ConnectFour RULES = ConnectFour.of(6, 7);
  private static final int REPEAT_SECONDS = 8;

  static ConnectFourSet read(Path file, int count) throws IOException {
    List<List<String>> rows =
        Files.readAllLines(file).stream()
            .limit(count)
            .map(Splitter.on(' ').trimResults()::splitToList)
            .toList();
    return new ConnectFourSet(
        file.getFileName() + ", " + rows.size() + " positions",
        rows.stream().map(row -> row.get(0)).toList(),
        rows.stream().map(row -> Integer.valueOf(row.get(1))).toList());
  }

  /** The peer is not charged for its start, nor Noughts for the JIT's work. */
  void run(Optional<Path> peer) throws IOException, InterruptedException {
    double ours = leastSeconds(() -> check(solveAll()));
    Suites.print("%-30s Noughts %8.3f s", name, ours);
    if (peer.isPresent()) {
      double its =
          leastSeconds(() -> check(ask(peer.get(), positions)))
              - leastSeconds(() -> ask(peer.get(), List.of()));
      Suites.print("%-30s peer    %8.3f s; Noughts takes %.2f of that", name, its, ours / its);
    }
  }

  private interface Run {
    void run() throws IOException, InterruptedException;
  }

  /** Repeats a short run for some seconds, and returns its best time. */
  private static double leastSeconds(Run run) throws IOException, InterruptedException {
    Stopwatch all = Stopwatch.createStarted();
    double least = Double.MAX_VALUE;
    while (all.elapsed().toSeconds() < REPEAT_SECONDS) {
      Stopwatch watch = Stopwatch.createStarted();
      run.run();
      least = Math.min(least, Suites.seconds(watch));
    }
    return least;
  }

  private List<Integer> solveAll() {
    Solver<ConnectFour.Position, ConnectFour.Drop> solver =
        Solver.builder(RULES).threads(1).withoutBook().build();
    return positions.stream().map(moves -> score(moves, solver)).toList();
  }

  private static int score(String moves, Solver<ConnectFour.Position, ConnectFour.Drop> solver) {
    Solution<ConnectFour.Drop> solution = solver.solve(RULES.parseBoard(moves));
    if (solution.value() == Value.DRAW) {
      return 0;
    }
    int score = (44 - moves.length() - solution.plies().orElseThrow()) / 2;
    return solution.value() == Value.WIN ? score : -score;
  }

  private static List<Integer> ask(Path peer, List<String> positions)
      throws IOException, InterruptedException {
    Path input = Files.write(Files.createTempFile("positions", ""), positions);
    try {
      Process process =
          new ProcessBuilder(peer.toString())
              .redirectInput(input.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      List<Integer> answers =
          process
              .inputReader()
              .lines()
              .map(line -> Integer.valueOf(line.replaceFirst(".* ", "")))
              .toList();
      process.waitFor();
      return answers;
    } finally {
      Files.delete(input);
    }
  }

  private void check(List<Integer> answers) {
    checkState(answers.equals(scores), "A score of %s is wrong", name);
  }
}
