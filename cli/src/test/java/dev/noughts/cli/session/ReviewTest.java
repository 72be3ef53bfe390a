package dev.noughts.cli.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.noughts.ai.Solver;
import dev.noughts.cli.report.Advice;
import dev.noughts.core.Game;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewTest {
  /** X has four in a row, and e1 would make it five. */
  private static final String FOUR = "a1a9b1c7c1g8d1";

  /** Returns the remark on one move of Gomoku, from a solver with next to no search. */
  private static String hastyRemark(String position, String move) {
    Gomoku rules = Gomoku.ofSize(9);
    Game<TicTacToe.Position, Cell> game = Game.start(rules, rules.parseBoard(position));
    List<String> lines = new ArrayList<>();
    new Review<>(rules, Solver.builder(rules).nodeLimit(1).threads(1).build(), Advice.EVERY_LESSON)
        .run(game.play(rules.parseMove(game.board(), move)), 0, it -> lines.addAll(it.lines()));
    return lines.get(0).substring("  1. Player 1  ".length());
  }

  @Test
  void aMissedWinInOneIsMarkedWhereNothingElseIsProved() {
    assertEquals("i9  ? misses a win; e1 wins in 1", hastyRemark(FOUR + "i5", "i9"));
    assertEquals("e1", hastyRemark(FOUR + "i5", "e1"));
  }

  @Test
  void anAvoidableLossInOneIsMarkedWhereNothingElseIsProved() {
    assertEquals("i5  ? allows a loss in 1; e1 does not", hastyRemark(FOUR, "i5"));
  }

  @Test
  void aSlowerWinAndAFasterLossAreMentioned() {
    TicTacToe rules = TicTacToe.ofSize(3);
    Game<TicTacToe.Position, Cell> game = Game.start(rules, rules.parseBoard("XO./.X./..."));
    List<String> lines = new ArrayList<>();
    new Review<>(rules, Solver.of(rules), Advice.EVERY_LESSON)
        .run(game.play(Cell.of(2, 1)).play(Cell.of(3, 1)), 0, it -> lines.addAll(it.lines()));
    lines.removeIf(line -> !line.contains("Player"));
    assertEquals(
        List.of(
            "  1. Player 2  2,1  (already lost, but 3,3 avoids a loss in 1)",
            "  2. Player 1  3,1  (still wins, but 3,3 wins in 1)"),
        lines);
  }

  @Test
  void anIgnoredOpenThreeIsMarkedWithNoClaimAboutTheOtherMove() {
    Gomoku rules = Gomoku.ofSize(9);
    Game<TicTacToe.Position, Cell> game = Game.start(rules, rules.parseBoard("f5f6e5e6d5"));
    game = game.play(rules.parseMove(game.board(), "a1"));
    List<String> lines = new ArrayList<>();
    new Review<>(rules, Solver.builder(rules).nodeLimit(1_500).build(), Advice.EVERY_LESSON)
        .run(game, 0, it -> lines.addAll(it.lines()));
    assertLinesMatch(
        List.of(
            "  1. Player 2  a1  \\? is proved to lose; [cg]5 is not proved to lose",
            "       a1 lets X make an open four at c5 or g5.",
            "       [cg]5 blocks X's open three."),
        lines);
  }
}
