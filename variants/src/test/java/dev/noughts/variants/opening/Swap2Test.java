package dev.noughts.variants.opening;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Variant;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.ForwardingChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Renju;
import dev.noughts.variants.TicTacToe;
import java.util.HashSet;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Swap2Test {
  private static final Swap2<TicTacToe.Position, Cell> RULES = new Swap2<>(Gomoku.ofSize(15));

  private static Game<Swap2.Position<TicTacToe.Position>, Move> after(String moves) {
    var game = Game.start(RULES);
    for (String move : Splitter.on(' ').split(moves)) {
      game = game.play(RULES.parseMove(game.board(), move));
    }
    return game;
  }

  @ParameterizedTest
  @CsvSource({
    "h8 a1 h9 take-o a2 h10 a3, FIRST",
    "h8 a1 h9 SWAP a2 h10 a3, SECOND",
    "h8 a1 h9 add-two a2 h10 x a3, FIRST",
    "h8 a1 h9 two a2 h10 white a3, SECOND"
  })
  void theFiveCountsForWhoeverEndsUpWithItsSide(String opening, Player crosses) {
    var game = after(opening + " h11 b1 h12");
    assertEquals(Optional.of(Outcome.winFor(crosses)), game.outcome());
    assertEquals(game.board(), RULES.parseBoard(RULES.formatBoard(game.board())));
    assertEquals(after(opening).board(), RULES.parseBoard(opening));
  }

  @Test
  void stonesAndChoicesEachHaveTheirTime() {
    assertThrows(IllegalMoveException.class, () -> after("h8 take-x"));
    assertThrows(IllegalMoveException.class, () -> after("h8 a1 h9").play(Cell.of(1, 1)));
    assertThrows(IllegalMoveException.class, () -> after("h8 a1 h9 two a2 a3 two"));
  }

  @Test
  @Tag("slow")
  void itPassesTheKit() {
    Conformance.check(new Swap2<>(Gomoku.ofSize(5)), 1, 5);
    Conformance.check(new Swap2<>(Renju.ofSize(9)), 1, 5);
  }

  /** On this board the opening is most of the game. */
  @Property(seed = "1", tries = 20)
  void theSolverAgreesWithMinimaxThroughTheOpening(@ForAll long seed) {
    var rules = new Swap2<>(TicTacToe.of(2, 5, 4));
    SolverChecks.assertAgrees(
        rules, Solver.of(rules), RandomPlay.after(rules, 2 + Math.floorMod(seed, 4), seed));
  }

  @ParameterizedTest
  @CsvSource({"h8a1h9, TAKE_X", "a1h8o1, TAKE_O", "h8a1h9a15i8@choosing, TAKE_X"})
  void theComputerTakesTheBetterSide(String position, Swap2Choice better) {
    var solver = Solver.builder(RULES).nodeLimit(5000).threads(1).build();
    assertEquals(better, Level.BEST.strategy(solver, 1).choose(RULES.parseBoard(position)));
  }

  @Test
  @Tag("slow")
  void theComputerOffersVariedOpeningsThatItRatesAsEven() {
    Gomoku plain = Gomoku.ofSize(15);
    Set<TicTacToe.Position> offered = new HashSet<>();
    for (int seed = 0; seed < 3; seed++) {
      var solver = Solver.builder(RULES).nodeLimit(100_000).threads(1).build();
      var player = Level.BEST.strategy(solver, seed);
      var board = RULES.initialBoard();
      while (board.toMove() == Player.FIRST) {
        board = RULES.apply(board, player.choose(board));
      }
      var judge = Solver.builder(plain).nodeLimit(20_000).threads(1).build();
      assertEquals(0.5, judge.analyze(board.stones()).lines().get(0).expected(), 0.15);
      assertTrue(offered.add(plain.canonical(board.stones())));
    }
  }

  @Test
  void aJavaProgramReadsASavedGame() {
    var variants = ServiceLoader.load(Variant.class);
    var game = after("h8 a1 h9 swap a2");
    assertEquals(
        game, GameRecord.parse(GameRecord.of(game, variants).format(), variants).as(RULES).game());
  }

  /**
   * It changes the types of its game, so it cannot extend the forwarding base. A new hook must be
   * passed on, or listed here.
   */
  @Test
  void itPassesOnEveryHookThatFiveInARowCanHave() {
    assertEquals(
        Set.of(
            "mayRepeat",
            "newOracle",
            "asSum",
            "gridPanelsPerRow",
            "gridSquares",
            "openingBookResource"),
        ForwardingChecks.defaultsKept(Swap2.class));
    // A choice of side marks no cell, so the argument of relevance zones does not hold.
    assertEquals(
        Set.of("playOut", "relevanceZone"),
        ForwardingChecks.defaultsKept(RULES.newCursor().orElseThrow().getClass()));
  }
}
