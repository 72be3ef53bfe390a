package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Conformance;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuTest {
  private static final Renju RULES = Renju.ofSize(15);
  private static final List<String> FAR_AWAY =
      List.of("a1", "c1", "e1", "g1", "i1", "k1", "m1", "o1", "a15");

  /** Returns the position with X to move, where O has these stones and then harmless ones. */
  private static TicTacToe.Position with(String crosses, String noughts) {
    List<String> own = List.of(crosses.split(" "));
    List<String> others = noughts == null ? List.of() : List.of(noughts.split(" "));
    StringBuilder moves = new StringBuilder();
    for (int i = 0; i < own.size(); i++) {
      moves.append(own.get(i)).append(i < others.size() ? others.get(i) : FAR_AWAY.get(i));
    }
    return RULES.parseBoard(moves.toString());
  }

  private static TicTacToe.Position play(TicTacToe.Position board, String move) {
    return RULES.apply(board, RULES.parseMove(board, move));
  }

  @ParameterizedTest
  @CsvSource({
    "f8 g8 h6 h7, two open threes",
    "e8 f8 g8 h5 h6 h7, two fours",
    "e8 g8 i8 k8, two fours",
    "e8 f8 g8 i8 j8, six or more in a row"
  })
  void aFoulIsShownAndRefusedByName(String crosses, String rule) {
    TicTacToe.Position board = with(crosses, null);
    assertFalse(RULES.legalMoves(board).contains(Cell.of(8, 8)));
    assertEquals(Grid.Square.FORBIDDEN, RULES.grid(board).orElseThrow().square(0, 7, 7).mark());
    assertEquals(board, RULES.parseBoard(RULES.render(board)));
    assertEquals(
        "That square is forbidden: X may not make " + rule,
        assertThrows(IllegalMoveException.class, () -> play(board, "h8")).getMessage());
  }

  @ParameterizedTest
  @CsvSource({
    "e8 f8 g8 h6 h7, d8", // A four and a three.
    "f8 g8 h6 h7, e8", // A blocked three.
    "f8 g8 h6 h7 k8, d8", // Its only straight four would be part of an overline.
    "f8 g8 h6 h7 i9 i10 i11, d8" // Its only straight four would make two fours.
  })
  void whatOnlyLooksLikeAFoulIsAllowed(String crosses, String noughts) {
    assertTrue(RULES.legalMoves(with(crosses, noughts)).contains(Cell.of(8, 8)));
  }

  @Test
  void aFiveWinsWhateverElseItMakesAndOnlyNoughtsWinWithSix() {
    assertEquals(
        Optional.of(Outcome.winFor(Player.FIRST)),
        RULES.outcome(play(with("d8 e8 f8 g8 h5 h6 h7 h9 h10", null), "h8")));
    TicTacToe.Position six = play(play(with("a1 c1 e1 g1 i1", "e8 f8 g8 i8 j8"), "k1"), "h8");
    assertEquals(Optional.of(Outcome.winFor(Player.SECOND)), RULES.outcome(six));
    assertEquals(six, RULES.parseBoard(six.toString()));
  }

  @Test
  void noughtsWinByAFourThatMayNotBeBlocked() {
    TicTacToe.Position board = play(with("f8 g8 h6 h7 m13", "j10 k11 l12"), "o15");
    var solution = Solver.builder(RULES).nodeLimit(10_000).build().solve(board);
    assertEquals(Value.WIN, solution.value());
    Cell four = solution.bestMove().orElseThrow();
    assertEquals("i9", RULES.formatMove(four));
    assertEquals(
        Optional.of("threatens five at h8, where X may not block"), RULES.explainMove(board, four));
  }

  @Test
  void withOnlyForbiddenCellsLeftCrossesPass() {
    Renju small = Renju.ofSize(6);
    TicTacToe.Position board = small.parseBoard("OXOOXX/OOOX.O/OOOXXO/XO.XXO/XX.XXX/XXOOXO");
    TicTacToe.Position passed = small.apply(board, small.parseMove(board, "c3"));
    assertEquals(Player.SECOND, passed.toMove());
    assertEquals(2, small.legalMoves(passed).size());
    assertEquals("OXOOXX/OOOX.O/OOOXXO/XOOXXO/XX.XXX/XXOOXO@O", small.formatBoard(passed));
    assertEquals(passed, small.parseBoard(small.formatBoard(passed)));
    assertEquals(passed, small.parseBoard("OXOOXX/OOOX.O/OOOXXO/XOOXXO/XX.XXX/XXOOXO"));
    assertThrows(NotationException.class, () -> small.parseBoard("....../".repeat(5) + "......@O"));
  }

  @Test
  void noughtsWinByMovingTwice() {
    Renju rules = Renju.ofSize(7);
    var solution =
        Solver.of(rules)
            .solve(rules.parseBoard("XXXX.XO/OXXOOOO/OOOXXXO/X.XXXXO/OXOOXOX/OXOXOOX/XXXOOOO"));
    assertEquals(Value.WIN, solution.value());
  }

  @Test
  void anOpenFourDoesNotWinIfItIsForbidden() {
    var cursor = RULES.newCursor().orElseThrow();
    cursor.moveTo(with("e8 f8 g8 h6 h7 i9 j10", "c8"));
    assertNotEquals(Verdict.YES, cursor.canForceWin(Player.FIRST, 3));
  }

  @Test
  void rowsWithAnOverlineOfCrossesAreRefused() {
    assertThrows(
        NotationException.class,
        () -> Renju.ofSize(6).parseBoard("XXXXXX/OO.OO./OO..../....../....../......"));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"6, 20", "15, 3"})
  void itPassesTheKit(int size, int games) {
    Conformance.check(Renju.ofSize(size), 1, games);
  }
}
