package dev.noughts.cli.swap2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.cli.Run;
import dev.noughts.core.Game;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Renju;
import dev.noughts.variants.TicTacToe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
  void theComputerTakesTheBetterSide(String position, Choice better) {
    var solver = Solver.builder(RULES).nodeLimit(5000).threads(1).build();
    assertEquals(better, Level.BEST.strategy(solver, 1).choose(RULES.parseBoard(position)));
  }

  @Test
  void theComputerOffersVariedOpeningsThatItRatesAsEven() {
    Gomoku plain = Gomoku.ofSize(15);
    Set<TicTacToe.Position> offered = new HashSet<>();
    for (int seed = 0; seed < 3; seed++) {
      var solver = Solver.builder(RULES).nodeLimit(100_000).threads(1).build();
      var player = new RandomStart<>(RULES, Level.BEST.strategy(solver, seed), seed);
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
  void aGameSavedInItsOpeningResumesAndConvertsWithTheSidesRight(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("game");
    Run.of(
            "play renju --opening Swap2 --second human --save " + file,
            "h8\ni9\nc3\nd4\ntwo\nd4\nquit\n")
        .assertSucceeds(
            "Error: Choose first. Player 2: take-x, take-o or add-two",
            "Player 2 places X, stone 5 of 5");
    Run.of("resume " + file, "e5\no\nf6\nquit\n").assertSucceeds("Player 1 is O, Player 2 is X");
    Files.writeString(file, Files.readString(file).replace("second human", "second best"));
    Run.of("convert " + file + " --to psq")
        .assertSucceeds("15x15, 5:0, 0\n8,8,0\n9,7,0\n3,13,0\n4,12,0\n5,11,0\n6,10,0\n-1\n0,Renju");
  }

  @Test
  void theStepsTakeAChoiceByAnyNameAndHelpNamesTheOpening() {
    Run.of(
            "play gomoku --opening swap2 --position h8h9j10 --second human --ui steps",
            "Swap\nhelp\nquit\n")
        .assertSucceeds("Player 1 is O, Player 2 is X", "--opening swap2: ");
  }

  @Test
  void aMatchPlaysTheOpeningAndAnUnknownOneIsRefused() {
    Run.of(
            "match gomoku --size 9 --opening swap2 --first best --second random --games 2 --swap --time 20ms")
        .assertSucceeds("first (best) won 2");
    Run.of("play gomoku --opening pie").assertFails(2, "opening must be swap2, not 'pie'");
  }
}
