package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.ai.limits.Limits;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.SolverChecks;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectFourTest {
  private final ConnectFour rules = ConnectFour.of(6, 7);

  @Provide
  Arbitrary<ConnectFour> boards() {
    return Arbitraries.of(
        ConnectFour.of(4, 4),
        ConnectFour.of(4, 5),
        ConnectFour.of(5, 5),
        ConnectFour.of(5, 4),
        ConnectFour.of(6, 7),
        ConnectFour.of(7, 8),
        ConnectFour.of(10, 5),
        ConnectFour.of(6, 10),
        ConnectFour.of(7, 9),
        ConnectFour.of(10, 6),
        ConnectFour.of(4, 4).withLine(3),
        ConnectFour.of(5, 6).withLine(5),
        ConnectFour.of(6, 9).withLine(5),
        ConnectFour.of(6, 10).withLine(5),
        ConnectFour.of(10, 7).withLine(6));
  }

  /** Plays with a little care, so that the game lasts, until so few squares are empty. */
  private static ConnectFour.Position withEmpty(ConnectFour rules, int empty, long seed) {
    Strategy<ConnectFour.Position, ConnectFour.Drop> player = Level.EASY.strategy(rules, seed);
    ConnectFour.Position board = rules.initialBoard();
    while (CharMatcher.is('.').countIn(board.toString()) > empty) {
      ConnectFour.Position from = board;
      board =
          Stream.concat(Stream.of(player.choose(board)), rules.legalMoves(board).stream())
              .map(move -> rules.apply(from, move))
              .filter(next -> rules.outcome(next).isEmpty())
              .findFirst()
              .orElseGet(rules::initialBoard);
    }
    return board;
  }

  @Property(seed = "1", tries = 60)
  void theSolverAgreesWithMinimax(@ForAll("boards") ConnectFour game, @ForAll long seed) {
    ConnectFour.Position board = withEmpty(game, 12, seed);
    SolverChecks.assertAgrees(game, Solver.of(game), board);
    ProofChecks.assertEachMethodAgrees(game, board, Limits.NONE);
    assertEquals(board, game.parseBoard(game.formatBoard(board)));
  }

  /** The follow-up strategy speaks in quiet positions, so every position after one is asked. */
  @Property(seed = "2", tries = 60)
  void everyVerdictAndPruningAgreesWithMinimax(
      @ForAll("boards") ConnectFour game, @ForAll long seed) {
    PlainMinimax<ConnectFour.Position, ConnectFour.Drop> minimax = new PlainMinimax<>(game);
    minimax.of(withEmpty(game, 12, seed));
    Cursor<ConnectFour.Position, ConnectFour.Drop> cursor = game.newCursor().orElseThrow();
    for (ConnectFour.Position board : List.copyOf(minimax.positions())) {
      cursor.moveTo(board);
      int distance = Math.max(2, minimax.of(board).plies());
      for (Player player : cursor.outcome() == null ? Player.values() : new Player[0]) {
        for (int plies :
            ImmutableSet.of(1, 2, 3, 4, 5, 8, distance - 1, distance, Cursor.UNLIMITED)) {
          boolean wins = winsWithin(minimax, board, player, plies);
          assertNotEquals(
              wins ? Verdict.NO : Verdict.YES, cursor.canForceWin(player, plies), board::toString);
          if (wins == (player == board.toMove())) {
            MoveList moves = new MoveList();
            assertTrue(cursor.relevantMoves(player, plies, moves));
            assertTrue(
                Arrays.stream(moves.toArray())
                    .mapToObj(move -> game.apply(board, cursor.decode(move)))
                    .anyMatch(next -> winsWithin(minimax, next, player, plies - 1) == wins),
                board::toString);
          }
        }
      }
    }
  }

  private static boolean winsWithin(
      PlainMinimax<ConnectFour.Position, ConnectFour.Drop> minimax,
      ConnectFour.Position board,
      Player player,
      int plies) {
    PlainMinimax.Truth truth = minimax.of(board);
    return truth.value() == (player == board.toMove() ? Value.WIN : Value.LOSS)
        && truth.plies() <= plies;
  }

  /**
   * The whole board is searched elsewhere only in its last moves, far from where the words meet.
   */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"6,7", "6,10", "9,7", "10,10"})
  void theCursorPassesTheKitAtFullSize(int rows, int columns) {
    Conformance.check(ConnectFour.of(rows, columns), 1, 10);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"6,7,1", "6,7,2", "6,7,3", "6,9,5", "10,10,5", "10,10,7", "4,10,10"})
  void otherLinesPassTheKit(int rows, int columns, int line) {
    Conformance.check(ConnectFour.of(rows, columns).withLine(line), 1, 5);
  }

  @Test
  void aLineThatSpansMoreThanAWordIsSeen() {
    ConnectFour wide = ConnectFour.of(10, 10).withLine(10);
    Solution<ConnectFour.Drop> end = Solver.of(wide).solve(wide.parseBoard("aabbccddeeffgghhii"));
    assertEquals(Optional.of(new ConnectFour.Drop(10)), end.bestMove());
    assertEquals(OptionalInt.of(1), end.plies());
  }

  @ParameterizedTest
  @ValueSource(strings = {"ddec", "D D E C", "d,d,e,c"})
  void columnLettersGiveThePositionOfTheirNumbers(String letters) {
    assertEquals(rules.parseBoard("4453"), rules.parseBoard(letters));
  }

  /** Each takes twice these nodes if the history heuristic overrules the game's own order. */
  @ParameterizedTest
  @ValueSource(strings = {"72344213243772223", "135735127271332772"})
  void aSearchForTheDistanceTrustsTheGamesOrder(String position) {
    long nodes =
        Solver.builder(rules)
            .threads(1)
            .withoutBook()
            .build()
            .solve(rules.parseBoard(position))
            .nodes();
    assertTrue(nodes < 18_000, nodes + " nodes");
  }

  /** Tromp, "Solving Connect-4 on medium board sizes" (2008). */
  @ParameterizedTest
  @CsvSource({"4,4,DRAW", "5,5,DRAW", "4,6,LOSS", "5,6,DRAW", "4,7,DRAW"})
  void smallBoardsHaveThePublishedValues(int rows, int columns, Value value) {
    ConnectFour game = ConnectFour.of(rows, columns);
    assertEquals(
        value, Solver.builder(game).withoutDistance().build().solve(game.initialBoard()).value());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4453",
        " 4 4 5 3\r\n",
        "4,4,5,3",
        "......./......./......./......./...o.../..oxx.."
      })
  void aPositionIsItsRowsOrItsColumns(String text) {
    assertEquals(
        "......./......./......./......./...O.../..OXX..",
        rules.formatBoard(rules.parseBoard(text)));
  }

  @Test
  void theTenthColumnNeedsNoSeparator() {
    assertEquals(
        "........../........../........../OX.......X",
        ConnectFour.of(4, 10).parseBoard("1012").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          11111               | That column is full
          125                 | Move 3, '5': Column out of range
          12121213            | The game is over
          ..../..../X.../.O.. | A disc in column 1 has nothing under it
          ..../..../X.../O... | No order of moves
          ..../X.../OOOO/XXXO | There are 4 X and 5 O
          ..../X.../OOOO/XXXX | Both sides have a line
          """)
  void aBadPositionIsRefusedWithTheCause(String text, String cause) {
    String message =
        assertThrows(NotationException.class, () -> ConnectFour.of(4, 4).parseBoard(text))
            .getMessage();
    assertTrue(message.contains(cause), message);
  }
}
