package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Value;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** The solver on games that look nothing like ours. */
class ForeignGamesTest {
  private static Value bouton(List<Integer> heaps, boolean misere) {
    int nimSum = heaps.stream().reduce(0, (a, b) -> a ^ b);
    boolean allSmall = heaps.stream().allMatch(size -> size <= 1);
    return nimSum == (misere && allSmall ? 1 : 0) ? Value.LOSS : Value.WIN;
  }

  @Property(seed = "1", tries = 200)
  void nimFollowsBoutonsTheorem(
      @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 7) Integer> heaps,
      @ForAll boolean misere) {
    Nim nim = new Nim(misere, heaps);
    assertEquals(bouton(heaps, misere), Solver.of(nim).solve(nim.initialBoard()).value());
  }

  @Property(seed = "2", tries = 60)
  void nimAsASumFollowsItWithManyLargeHeaps(
      @ForAll @Size(min = 1, max = 20) List<@IntRange(max = 40) Integer> heaps,
      @ForAll boolean misere) {
    Nim nim = new Nim(misere, heaps).withParts();
    Solution<Nim.Take> solution =
        Solver.builder(nim).withoutDistance().build().solve(nim.initialBoard());
    assertEquals(bouton(heaps, misere), solution.value());
    solution
        .bestMove()
        .ifPresent(
            move ->
                assertEquals(
                    solution.value().opposite(),
                    bouton(nim.apply(nim.initialBoard(), move).sizes(), misere)));
  }

  @Property(seed = "3", tries = 100)
  void nimAgreesWithMinimaxInEveryDetail(
      @ForAll @Size(min = 1, max = 5) List<@IntRange(max = 4) Integer> heaps,
      @ForAll boolean misere,
      @ForAll boolean parts) {
    Nim nim = parts ? new Nim(misere, heaps).withParts() : new Nim(misere, heaps);
    SolverChecks.assertAgrees(nim, Solver.of(nim), nim.initialBoard());
  }

  @Property(seed = "4", tries = 100)
  void dotsAndBoxesAgreesWithMinimax(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int columns) {
    DotsAndBoxes rules = new DotsAndBoxes(2, columns);
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 10, seed));
  }

  @Property(seed = "5", tries = 60)
  void aTinyTableCostsOnlyTime(@ForAll long seed, @ForAll @IntRange(max = 40_000) int bytes) {
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    Solver<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> solver =
        Solver.builder(rules).memoryLimit(bytes).build();
    SolverChecks.assertAgrees(rules, solver, RandomPlay.until(rules, 7, seed));
    SolverChecks.assertAgrees(rules, solver, RandomPlay.until(rules, 6, seed));
  }

  @Property(seed = "6", tries = 100)
  void searchesThatAreCutShortLeaveOnlyTheTruth(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 400) int nodes) {
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    PlainMinimax<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> minimax = new PlainMinimax<>(rules);
    Solver<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> solver =
        Solver.builder(rules).nodeLimit(nodes).build();
    for (int moves = 9; moves > 0; moves--) {
      DotsAndBoxes.Sheet board = RandomPlay.until(rules, moves, seed);
      Analysis<DotsAndBoxes.Edge> analysis = solver.analyze(board);
      assertTrueOrUnknown(minimax.of(board), analysis.solution());
      analysis
          .moves()
          .forEach((move, solution) -> assertTrueOrUnknown(minimax.of(board, move), solution));
      assertTrueOrUnknown(minimax.of(board), solver.solve(board));
    }
  }

  private static void assertTrueOrUnknown(PlainMinimax.Truth truth, Solution<?> solution) {
    assertTrue(
        solution.value() == Value.UNKNOWN || solution.value() == truth.value(),
        solution.toString());
    assertEquals(truth.plies(), solution.plies().orElse(truth.plies()));
    assertTrue(solution.bestMove().isPresent());
  }
}
