package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.Value;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import example.games.Hex;
import example.games.Kalah;
import example.games.Othello;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MarginTest {
  /** The truth: minimax over the final lead of the side to move. */
  private record Minimax<B extends Board, M extends Move>(
      ScoredRules<B, M> rules, Map<B, Integer> known) {
    int of(B board) {
      Integer margin = known.get(board);
      if (margin == null) {
        margin =
            rules.legalMoves(board).stream()
                .mapToInt(move -> of(board, move))
                .max()
                .orElseGet(
                    () ->
                        board.toMove() == Player.FIRST
                            ? rules.margin(board)
                            : -rules.margin(board));
        known.put(board, margin);
      }
      return margin;
    }

    int of(B board, M move) {
      B next = rules.apply(board, move);
      return next.toMove() == board.toMove() ? of(next) : -of(next);
    }
  }

  /** Othello has a scored cursor, and Kalah has extra turns and no cursor. */
  private static ScoredRules<?, ?> game(boolean othello) {
    return othello ? new Othello(4) : new Kalah(3, 2);
  }

  @Property(seed = "1", tries = 60)
  void marginsAgreeWithMinimax(
      @ForAll long seed, @ForAll boolean othello, @ForAll @IntRange(min = 2, max = 14) int plies) {
    assertExact(game(othello), plies, seed);
  }

  private static <B extends Board, M extends Move> void assertExact(
      ScoredRules<B, M> rules, int plies, long seed) {
    B board = RandomPlay.after(rules, plies, seed);
    Minimax<B, M> minimax = new Minimax<>(rules, new HashMap<>());
    PlainMinimax<B, M> values = new PlainMinimax<>(rules);
    OptionalInt margin = OptionalInt.of(minimax.of(board));
    Analysis<M> analysis = Solver.builder(rules).withMargin().build().analyze(board);
    for (Solution<M> solution :
        List.of(Solver.builder(rules).withMargin().build().solve(board), analysis.solution())) {
      assertEquals(margin, solution.margin());
      assertEquals(
          values.of(board), new PlainMinimax.Truth(solution.value(), solution.plies().orElse(0)));
      solution
          .bestMove()
          .ifPresent(move -> assertEquals(margin.getAsInt(), minimax.of(board, move)));
    }
    analysis
        .moves()
        .forEach(
            (move, found) -> assertEquals(OptionalInt.of(minimax.of(board, move)), found.margin()));
    if (rules.outcome(board).isEmpty()) {
      assertEquals(
          margin.getAsInt(),
          minimax.of(board, Level.BEST.strategy(Solver.of(rules), seed).choose(board)));
    }
  }

  @Property(seed = "2", tries = 100)
  void aSearchThatIsCutShortTellsOnlyTheTruth(
      @ForAll long seed,
      @ForAll boolean othello,
      @ForAll @IntRange(min = 1, max = 1500) int nodes) {
    assertTrueOrUnknown(game(othello), seed, nodes);
  }

  private static <B extends Board, M extends Move> void assertTrueOrUnknown(
      ScoredRules<B, M> rules, long seed, int nodes) {
    B board = RandomPlay.after(rules, 3, seed);
    Minimax<B, M> minimax = new Minimax<>(rules, new HashMap<>());
    Solver<B, M> solver = Solver.builder(rules).withMargin().nodeLimit(nodes).build();
    Solution<M> solution = solver.solve(board);
    assertTrueOrUnknown(minimax.of(board), solution);
    solution.bestMove().ifPresent(move -> assertTrueOrUnknown(minimax.of(board, move), solution));
    solver
        .analyze(board)
        .moves()
        .forEach((move, found) -> assertTrueOrUnknown(minimax.of(board, move), found));
  }

  private static void assertTrueOrUnknown(int margin, Solution<?> found) {
    assertEquals(margin, found.margin().orElse(margin));
    Value value = margin == 0 ? Value.DRAW : margin > 0 ? Value.WIN : Value.LOSS;
    assertTrue(found.value() == value || found.value() == Value.UNKNOWN, found.toString());
  }

  @Test
  void aPlayerThatIsCutShortNeverPrefersASmallerLeadToOneThatEndsTheGame() {
    assertTrue(finishesOrDoesBetter(new Kalah(3, 3)) > 20);
  }

  /** Returns in how many positions a move won at once while another was open. */
  private static <B extends Board, M extends Move> int finishesOrDoesBetter(
      ScoredRules<B, M> rules) {
    Minimax<B, M> minimax = new Minimax<>(rules, new HashMap<>());
    int tried = 0;
    for (B board : Iterables.limit(PlainMinimax.reachable(rules, rules.initialBoard()), 20_000)) {
      List<M> moves = rules.legalMoves(board);
      int atOnce =
          moves.stream()
              .filter(move -> rules.outcome(rules.apply(board, move)).isPresent())
              .mapToInt(move -> minimax.of(board, move))
              .max()
              .orElse(0);
      if (atOnce > 0 && moves.size() > 1 && tried++ < 100) {
        for (int nodes = 2; nodes < 100; nodes *= 2) {
          M move =
              Level.BEST.strategy(Solver.builder(rules).nodeLimit(nodes).build(), 1).choose(board);
          assertTrue(minimax.of(board, move) >= atOnce, board + " with " + nodes + " nodes");
        }
      }
    }
    return tried;
  }

  @Test
  @Tag("slow")
  void threadsFindTheSameMargin() {
    Othello rules = new Othello(6);
    Othello.Discs board = RandomPlay.after(rules, 13, 1);
    Solution<Othello.Square> alone =
        Solver.builder(rules).withMargin().withoutDistance().threads(1).build().solve(board);
    assertTrue(alone.nodes() > 400_000, alone.nodes() + " nodes are too few for a second thread");
    assertEquals(
        alone.margin(),
        Solver.builder(rules)
            .withMargin()
            .withoutDistance()
            .threads(3)
            .build()
            .solve(board)
            .margin());
  }

  @Test
  void aGameWithoutAScoreHasNoMargin() {
    assertThrows(IllegalArgumentException.class, () -> Solver.builder(new Hex(3)).withMargin());
  }
}
