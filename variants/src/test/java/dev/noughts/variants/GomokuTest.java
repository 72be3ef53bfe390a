package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.lines.Box;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GomokuTest {
  private final Gomoku rules = Gomoku.ofSize(15);

  @Test
  void movesAreALetterAndARowFromTheBottom() {
    assertEquals(Cell.of(15, 1), rules.parseMove(rules.initialBoard(), "a1"));
    assertEquals(Cell.of(6, 9), rules.parseMove(rules.initialBoard(), " I 10 "));
    assertEquals("o15", rules.formatMove(Cell.of(1, 15)));
    assertEquals("o15", rules.gridLabels().column(14) + rules.gridLabels().row(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"H8I9I7", "h8 i9 i7", "h8, i9, i7\r\n", "h 8 i 9 i 7"})
  void movesRunTogetherAreAPosition(String text) {
    TicTacToe.Position board = rules.parseBoard(text);
    assertEquals(rules.parseBoard("h8i9i7"), board);
    assertEquals(Optional.of(Player.SECOND), board.owner(Cell.of(7, 9)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          h8h8  | Move 2, 'h8': That square is taken
          h8p1  | Move 2, 'p1': Column out of range
          h16   | Row out of range
          h8i   | Expected a column letter and row
          """)
  void aBadListOfMovesIsRefusedWithTheCause(String text, String cause) {
    String message =
        assertThrows(NotationException.class, () -> rules.parseBoard(text)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void sixWinOnlyInFreeStyle() {
    String six = "a1a9b1c9c1e9e1g9f1i9d1";
    assertEquals(Optional.of(Outcome.FIRST_WINS), rules.outcome(rules.parseBoard(six)));
    assertEquals(Optional.empty(), rules.exact().outcome(rules.exact().parseBoard(six)));
    assertEquals(
        Optional.of(Outcome.FIRST_WINS),
        rules.exact().outcome(rules.exact().parseBoard("a1a9b1c9c1e9e1g9d1")));
  }

  /**
   * Lines of exactly two or three on small boards, where a longer row is possible at every turn.
   */
  @Property(seed = "1", tries = 300)
  void theExactRuleAgreesWithMinimaxWhereMarksCanHarm(
      @ForAll long seed, @ForAll @IntRange(max = 3) int size) {
    Box box =
        List.of(
                Box.rectangle(1, 11, 2),
                Box.rectangle(2, 8, 3),
                Box.rectangle(4, 5, 3),
                Box.rectangle(5, 6, 4))
            .get(size);
    MarkGame exact = new MarkGame(box.with(Box.Kind.EXACT), /* misere= */ false) {};
    SolverChecks.assertAgrees(exact, Solver.of(exact), RandomPlay.until(exact, 8, seed));
  }
}
