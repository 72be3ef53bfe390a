package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.testing.RandomPlay;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The solver's promises about limits, on games large enough to strain them. */
@Timeout(120)
class PromisesTest {
  /** Plays on from each proved win against weak and stubborn defences, and counts the wins. */
  private static int winsKept(TicTacToe rules, long nodes, int games) {
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
      Solver<TicTacToe.Position, Cell> solver =
          Solver.builder(rules).nodeLimit(nodes).threads(1).build();
      Strategy<TicTacToe.Position, Cell> opponent =
          (seed % 2 == 0 ? Level.EASY : Level.MEDIUM).strategy(Solver.of(rules), seed);
      TicTacToe.Position board = RandomPlay.after(rules, 2, seed);
      boolean proved = false;
      while (rules.outcome(board).isEmpty()) {
        if (board.toMove() == Player.FIRST) {
          Solution<Cell> solution = solver.solve(board);
          assertTrue(!proved || solution.value() == Value.WIN, seed + ": " + board);
          proved = solution.value() == Value.WIN;
          board = rules.apply(board, solution.bestMove().orElseThrow());
        } else {
          board = rules.apply(board, opponent.choose(board));
        }
      }
      assertTrue(!proved || rules.outcome(board).orElseThrow() == Outcome.FIRST_WINS);
      wins += proved ? 1 : 0;
    }
    return wins;
  }

  @Test
  void aProvedWinIsKeptToTheEnd() {
    assertTrue(winsKept(TicTacToe.of(15, 15, 5), 4000, 4) >= 2);
    assertTrue(winsKept(TicTacToe.of(6, 6, 4), 300, 20) >= 12);
  }

  @Test
  void theMirrorStrategyNeedsNoNodes() {
    Notakto rules = Notakto.ofSize(16);
    Notakto.Position board = rules.apply(rules.initialBoard(), Cell.of(16, 16));
    Solution<Cell> solution = Solver.builder(rules).nodeLimit(1).build().solve(board);
    assertEquals(Value.WIN, solution.value());
    assertEquals(Optional.of(Cell.of(15, 2)), solution.bestMove());
  }

  @Test
  void aSweepTooLongForOneCallIsFinishedByLaterOnes() {
    Notakto rules = Notakto.ofSize(6);
    Notakto.Position board = RandomPlay.until(rules, 27, 1);
    Solver<Notakto.Position, Cell> solver =
        Solver.builder(rules).nodeLimit(1_000_000).withoutDistance().build();
    List<Value> values = Stream.generate(() -> solver.solve(board).value()).limit(4).toList();
    assertEquals(Value.UNKNOWN, values.get(0));
    assertEquals(
        Solver.builder(rules).withoutDistance().build().solve(board).value(), values.get(3));
  }

  @Test
  void theNodesThatAGuessLeavesGoToTheProof() {
    Gomoku rules = Gomoku.ofSize(15);
    // There is a four to block, so the guess takes no time.
    Solution<Cell> solution =
        Solver.builder(rules).nodeLimit(5000).build().solve(rules.parseBoard("a1o15a2o13a3h8a4"));
    assertEquals(Value.UNKNOWN, solution.value());
    assertEquals(5000, solution.nodes());
  }

  @Test
  void anAnalysisRanksGuessesOnlyWhereItsBestMoveIsOne() {
    Gomoku rules = Gomoku.ofSize(9);
    Solver<TicTacToe.Position, Cell> solver = Solver.builder(rules).nodeLimit(1500).build();
    Analysis<Cell> open = solver.analyze(rules.parseBoard("e5"));
    assertEquals(3, Set.copyOf(open.guesses()).size());
    assertEquals(open.solution().bestMove(), open.guesses().stream().findFirst());
    // Whatever has been proved by then, only the block is worth a guess.
    TicTacToe.Position four = rules.parseBoard("a1i9a2i7a3e5a4");
    assertEquals(List.of(Cell.of(5, 1)), solver.withNodeLimit(1).analyze(four).guesses());
    assertEquals(List.of(), solver.analyze(rules.apply(four, Cell.of(1, 1))).guesses());
  }

  @Test
  void aGameTooLargeToSearchEndsWithoutALimit() {
    Notakto rules = Notakto.ofSize(19).withBoards(4);
    assertEquals(Value.UNKNOWN, Solver.of(rules).solve(rules.initialBoard()).value());
  }

  @Test
  void theLargestGameGetsAMoveWithinItsNodes() {
    Notakto rules = Notakto.ofSize(20).withBoards(32);
    Solution<Cell> solution =
        Solver.builder(rules).nodeLimit(2000).build().solve(rules.initialBoard());
    assertTrue(solution.nodes() <= 2000, solution.nodes() + " nodes");
    assertTrue(solution.bestMove().isPresent());
  }

  @Test
  @Tag("slow")
  void manySolversFitInASmallHeap() throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx12m",
                "-cp",
                System.getProperty("java.class.path"),
                ManySolvers.class.getName())
            .redirectErrorStream(true)
            .start();
    assertEquals(
        "12", new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip());
    assertEquals(0, process.waitFor());
  }

  /** Keeps twelve solvers alive, each of which would like a quarter of the heap. */
  static final class ManySolvers {
    private ManySolvers() {}

    public static void main(String[] args) {
      TicTacToe rules = TicTacToe.of(5, 5, 4).misere();
      List<Solver<TicTacToe.Position, Cell>> solvers = new ArrayList<>();
      while (solvers.size() < 12) {
        solvers.add(Solver.builder(rules).nodeLimit(200_000).build());
        Iterables.getLast(solvers).solve(rules.initialBoard());
      }
      System.out.println(solvers.size());
    }
  }
}
