package dev.noughts.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Holds a solver's answers to {@link PlainMinimax}. */
public final class SolverChecks {
  private SolverChecks() {}

  /** Checks the value, distance and line of a position and of each of its moves. */
  public static <B extends Board, M extends Move> void assertAgrees(
      Rules<B, M> rules, Solver<B, M> solver, B board) {
    PlainMinimax<B, M> minimax = new PlainMinimax<>(rules);
    boolean few = rules.legalMoves(board).size() <= 16;
    assertSolution(rules, minimax, board, minimax.of(board), solver.solve(board), few);
    Analysis<M> analysis = solver.analyze(board);
    assertSolution(rules, minimax, board, minimax.of(board), analysis.solution(), few);
    assertEquals(rules.legalMoves(board), List.copyOf(analysis.moves().keySet()));
    analysis
        .moves()
        .forEach(
            (move, solution) -> {
              assertEquals(Optional.of(move), solution.bestMove());
              assertSolution(rules, minimax, board, minimax.of(board, move), solution, few);
            });
  }

  private static <B extends Board, M extends Move> void assertSolution(
      Rules<B, M> rules,
      PlainMinimax<B, M> minimax,
      B board,
      PlainMinimax.Truth truth,
      Solution<M> solution,
      boolean needsDistance) {
    String where = board + ": " + solution;
    assertEquals(truth.value(), solution.value(), where);
    assertEquals(rules.outcome(board).isEmpty(), solution.bestMove().isPresent(), where);
    solution
        .bestMove()
        .ifPresent(m -> assertEquals(truth.value(), minimax.of(board, m).value(), where));
    if (truth.value() == Value.DRAW) {
      assertEquals(OptionalInt.empty(), solution.plies(), where);
    } else if (needsDistance || solution.plies().isPresent()) {
      assertEquals(OptionalInt.of(truth.plies()), solution.plies(), where);
      assertEquals(truth.plies(), solution.line().size(), where);
      B now = board;
      int left = truth.plies();
      for (M move : solution.line()) {
        assertEquals(left--, minimax.of(now, move).plies(), where);
        now = rules.apply(now, move);
      }
      assertEquals(truth.value(), rules.outcome(now).orElseThrow().valueFor(board.toMove()), where);
    }
  }
}
