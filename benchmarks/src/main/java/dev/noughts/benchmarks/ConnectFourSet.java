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
  private static final int WARM_UP_SECONDS = 3;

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

  void run(Optional<Path> peer) throws IOException, InterruptedException {
    // A short set is repeated, each time with a new solver, until the JIT has compiled the search.
    Stopwatch warming = Stopwatch.createStarted();
    Stopwatch watch;
    do {
      watch = Stopwatch.createStarted();
      Solver<ConnectFour.Position, ConnectFour.Drop> solver =
          Solver.builder(RULES).threads(1).withoutBook().build();
      check(positions.stream().map(moves -> score(moves, solver)).toList());
    } while (warming.elapsed().toSeconds() < WARM_UP_SECONDS);
    double ours = Suites.seconds(watch);
    Suites.print("%-30s Noughts %8.2f s", name, ours);
    if (peer.isPresent()) {
      watch = Stopwatch.createStarted();
      check(askPeer(peer.get()));
      double its = Suites.seconds(watch);
      Suites.print("%-30s peer    %8.2f s; Noughts takes %.2f of that", name, its, ours / its);
    }
  }

  private static int score(String moves, Solver<ConnectFour.Position, ConnectFour.Drop> solver) {
    Solution<ConnectFour.Drop> solution = solver.solve(RULES.parseBoard(moves));
    if (solution.value() == Value.DRAW) {
      return 0;
    }
    int score = (44 - moves.length() - solution.plies().orElseThrow()) / 2;
    return solution.value() == Value.WIN ? score : -score;
  }

  private List<Integer> askPeer(Path peer) throws IOException, InterruptedException {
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
