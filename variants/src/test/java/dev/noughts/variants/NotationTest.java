package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.variants.plugins.TicTacToeVariant;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  private static final TicTacToe TIC_TAC_TOE = TicTacToe.ofSize(3);
  private static final Notakto NOTAKTO = Notakto.ofSize(2).withBoards(2);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x../.o./...",
        "X**/*O*/***",
        " X . . / . O . / . . . ",
        "X.. .O.  ...",
        "X..,.O.,...",
        "\uFEFFX..\r\n.O.\r\n...\r\n"
      })
  void positionsReadAsPeopleTypeThem(String text) {
    assertEquals("X../.O./...", TIC_TAC_TOE.formatBoard(TIC_TAC_TOE.parseBoard(text)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2,3", "2 3", " 2 , 3 ", "(2, 3)", "2;3", "2\t3"})
  void movesReadAsPeopleTypeThem(String text) {
    assertEquals(Cell.of(2, 3), TIC_TAC_TOE.parseMove(TIC_TAC_TOE.initialBoard(), text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      XX./.../...  | There are 2 X and 0 O
      XXX/OOO/...  | Both sides have a line
      XXX/OO./O..  | A move was made after a line
      X../...      | The position has 2 rows, but needs 3
      X../..../... | Row 2 has 4 squares, but needs 3
      X../.Z./...  | is no mark of this game; use X or O
      """)
  void aBadPositionIsRefusedWithTheCause(String text, String cause) {
    String message =
        assertThrows(NotationException.class, () -> TIC_TAC_TOE.parseBoard(text)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"c2", "C2", " c 2 ", "2c", "2,c", "(c,2)"})
  void aLetterMayStandForTheColumn(String text) {
    assertEquals(Cell.of(2, 3), TIC_TAC_TOE.parseMove(TIC_TAC_TOE.initialBoard(), text));
    Notakto boards = Notakto.ofSize(3).withBoards(4);
    assertEquals(new Cell(4, 2, 3), boards.parseMove(boards.initialBoard(), "4 " + text));
  }

  @ParameterizedTest
  @CsvSource({
    "d1,Column out of range",
    "a4,Row out of range",
    "ab,Expected",
    "a,Expected",
    "a1b,Expected",
    "a 1 1,Expected"
  })
  void aBadMoveWithALetterIsRefused(String text, String cause) {
    Executable reading = () -> TIC_TAC_TOE.parseMove(TIC_TAC_TOE.initialBoard(), text);
    String message = String.valueOf(assertThrows(NotationException.class, reading).getMessage());
    assertTrue(message.startsWith(cause), message);
  }

  @Test
  void notaktoNamesItsBoards() {
    Notakto.Position board = NOTAKTO.parseBoard("xx/.. + ../.*");
    assertEquals("XX/..+../..", NOTAKTO.formatBoard(board));
    assertTrue(board.isMarked(new Cell(1, 1, 2)) && board.isDead(1));
    assertFalse(board.isMarked(new Cell(2, 1, 2)) || board.isDead(2));
    assertEquals("XX  ..\n..  ..", NOTAKTO.render(board));
    assertEquals("1,2,1", NOTAKTO.formatMove(NOTAKTO.parseMove(board, "1 2 1")));
    assertEquals(
        "That board is dead",
        assertThrows(IllegalMoveException.class, () -> NOTAKTO.apply(board, new Cell(1, 2, 1)))
            .getMessage());
    assertThrows(NotationException.class, () -> NOTAKTO.parseBoard("XX/X.+../.."));
    assertThrows(NotationException.class, () -> NOTAKTO.parseBoard("O./..+../.."));
  }

  @Provide
  Arbitrary<String> text() {
    return Arbitraries.oneOf(
        Arbitraries.strings(),
        Arbitraries.strings().withChars("xO.*/+, 129-").ofMaxLength(14),
        Arbitraries.strings()
            .withChars("XO.")
            .ofLength(9)
            .map(s -> String.join("/", Splitter.fixedLength(3).split(s))),
        Arbitraries.strings().numeric().ofMaxLength(30).map(s -> s + " 1"));
  }

  @Property(seed = "1", tries = 3000)
  void anyTextGivesAValueOrOurOwnError(@ForAll("text") String text) {
    readsOrRefuses(TIC_TAC_TOE, text);
    readsOrRefuses(NOTAKTO, text);
  }

  private static <B extends Board> void readsOrRefuses(NotatedRules<B, Cell> rules, String text) {
    try {
      B board = rules.parseBoard(text);
      assertEquals(board, rules.parseBoard(rules.formatBoard(board)));
    } catch (NotationException e) {
      assertFalse(e.getMessage().isBlank());
    }
    try {
      assertTrue(
          rules
              .legalMoves(rules.initialBoard())
              .contains(rules.parseMove(rules.initialBoard(), text)));
    } catch (NotationException e) {
      assertFalse(e.getMessage().isBlank());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "d1 d2 e1 c1",
        "D1,d2,E1,c1",
        "d1d2e1c1",
        "1. d1 d2 2. e1 c1",
        "1) 4 4 2) 5 3",
        "1.d d 2.e c",
        "(4)(4)(5)(3)",
        "44 53"
      })
  void connectFourReadsAsBooksWriteIt(String text) {
    ConnectFour rules = ConnectFour.of(6, 7);
    assertEquals(rules.parseBoard("4453"), rules.parseBoard(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "d4 | lands in row 1",
        "d1 d1 | Move 2",
        "1d 2d | every move alike",
        "d 4 | every move alike",
        "d1 e | every move alike",
        "3 1 0 | Move 3",
        "1. 2. 3. | Move 2"
      })
  void aListOfDropsWithTwoReadingsIsRefused(String text, String cause) {
    String message =
        assertThrows(NotationException.class, () -> ConnectFour.of(6, 10).parseBoard(text))
            .getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void aSeparatorEndsTheNumberOfARow() {
    Gomoku rules = Gomoku.ofSize(15);
    assertEquals(rules.parseBoard("h8i9j1k10"), rules.parseBoard("1. h8 i9 2. j1, k 10"));
    assertThrows(NotationException.class, () -> rules.parseBoard("h8 c1 2 g7"));
    assertThrows(NotationException.class, () -> rules.parseMove(rules.initialBoard(), "h1,5"));
  }

  @Test
  void aLetterBeforeTwoNumbersIsRefused() {
    assertThrows(NotationException.class, () -> NOTAKTO.parseMove(NOTAKTO.initialBoard(), "a 2 1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"X,.,.,.,.,.,.,.,.", "X . . . . . . . .", "X|.|."})
  void aListOfCellsIsNotTakenForANarrowBoard(String text) {
    Settings none = Settings.of(new TicTacToeVariant());
    assertEquals(none, none.variant().settingsToFit(text, none));
  }
}
