package dev.noughts.cli.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.noughts.ai.Level;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import example.games.OthelloVariant;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardDialogueTest {
  private static final String UP = "\33[A";
  private static final String DOWN = "\33[B";
  private static final String LEFT = "\33OD";

  /** Opens a game such as "notakto size 3", against a second seat. */
  private static VirtualTerminal open(String game, Seat second, Map<String, String> environment)
      throws IOException {
    List<String> words = Splitter.on(' ').splitToList(game);
    Settings settings =
        Settings.of(
            Catalog.load(Catalog.class.getClassLoader(), Io.system())
                .find(words.get(0))
                .orElseThrow());
    for (List<String> option : Lists.partition(words.subList(1, words.size()), 2)) {
      settings = settings.with(option.get(0), option.get(1));
    }
    return new VirtualTerminal(
        GameRecord.start(settings).withSeat(Player.SECOND, second.toString()), environment);
  }

  private static VirtualTerminal open(String game, Seat second) throws IOException {
    return open(game, second, Map.of());
  }

  @Test
  void arrowsClicksAndTypingAllMakeMoves() throws IOException {
    try (VirtualTerminal screen = open("tictactoe", Seat.HUMAN)) {
      screen.await("1   2   3", "2 |   |[ ]|   |", "Tab: values");
      screen.type(UP + LEFT + UP + "\r").await("Player 1 played 1,1");
      screen.type("\r").await("That square is taken");
      screen.type("\33[<0;13;9M\33[<0;13;9m").await("Player 2 played 3,3");
      screen.type("\33[15~9\1771 2\r" + LEFT).await("1 |[X]|(X)|   |");
      screen.type("3,1\r1,3\r").await("1 |=X=|=X=|=X=|", "Player 1 wins!");
      assertEquals("XXX\n...\nO.O\nPlayer 1 wins!\n", screen.type("no\r").ending());
    }
  }

  @Test
  void movesThatShareASquareAreAskedAbout() throws IOException {
    try (VirtualTerminal screen = open("sos rows 3 cols 3", Seat.HUMAN)) {
      screen.type("\r").await("Which? [2,2=S] 2,2=O");
      screen.type("o\r").await("Player 1 played 2,2=O");
      screen.type(UP + "\r\r").await("Player 2 played 1,2=S", "Score 0:0");
      screen.type("\t").await("{W");
    }
  }

  @Test
  void aWinOffersTheNextLevel() throws IOException {
    try (VirtualTerminal screen = open("tictactoe size 1", Seat.of(Level.of(7)))) {
      screen.type("\r").await("Player 1 wins! Rematch, up to level 8, or review?");
      screen.type("down\r").await("The game is over");
      screen.type("UP\r").await("Rematch, down to level 7, or review?");
    }
  }

  @Test
  void aRematchSwapsTheSeats() throws IOException {
    try (VirtualTerminal screen = open("notakto size 2", Seat.BEST)) {
      screen.type("\r").await("Player 1 wins!", "rematch");
      screen.type("\r").await("Player 1: best   Player 2: human", "Player 2, enter");
    }
  }

  @Test
  void valuesHintsUndoAndHelp() throws IOException {
    try (VirtualTerminal screen = open("tictactoe", Seat.HUMAN)) {
      screen.type("1 1\r").await("played 1,1");
      screen.type("\t").await("2 | L6  |  D  | L6  |");
      screen.type("\thint\r").await("Hint: 2,2 (holds the draw)", "2 |   |[ ]|   |");
      screen.type("undo\r").await("1 |   |   |   |", "Player 1, enter");
      screen.type("redo\r").await("1 |(X)|");
      screen.type("help\r").await("go back to your last turn");
      screen.type("\r").await("1 |(X)|", "Player 2, enter");
    }
  }

  @Test
  void boardsWrapToTheWindowAndDeadOnesAreMarked() throws IOException {
    try (VirtualTerminal screen = open("notakto size 2 boards 3", Seat.HUMAN)) {
      screen.type("1 1 1\r1 1 2\r").await("Board 1 dead   Board 2        Board 3");
      screen.resize(30, 24).await("\nBoard 3");
      screen.resize(12, 6).await("Window too");
      screen.resize(80, 24).await("Board 2        Board 3");
    }
  }

  @Test
  void aKeyMakesTheComputerMoveNow() throws IOException {
    try (VirtualTerminal screen = open("notakto size 19", Seat.BEST)) {
      screen.type("\r").await("19  .", "Player 2 is thinking", "Any key");
      screen.type("15 5").await("Player 2 played", "column: 15 5");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void colourIsUsedUnlessRefusedAndTheTerminalIsRestored(boolean refused) throws IOException {
    try (VirtualTerminal screen =
        open("tictactoe", Seat.HUMAN, Map.of("NO_COLOR", refused ? "1" : ""))) {
      assertFalse(screen.terminal.echo());
      screen.type("1 1\r2 2\r").await("played 2,2").type("quit\r").ending();
      assertEquals(
          !refused, Pattern.compile("\33\\[([0-9]+;)*3[0-7][;m]").matcher(screen.written()).find());
      assertTrue(screen.terminal.echo());
      assertTrue(
          screen.written().contains("\33[?1000l") && screen.written().contains("\33[?1049l"));
    }
  }

  @Test
  void aTypedLineOverTheLimitIsRefusedWhole() throws IOException {
    try (VirtualTerminal screen = open("tictactoe size 1", Seat.HUMAN)) {
      screen.type("1 1" + " ".repeat(1000) + "\r").await("longer than 1,000", "Player 1, enter");
    }
  }

  @Test
  void twentyRowsFitInTwentyFourLinesUnderTheGamesOwnLabels() throws IOException {
    try (VirtualTerminal screen = open("stones size 20", Seat.HUMAN)) {
      screen.await("    a  b  c", "s  t", "\n20  .", "\n 1  .", "Tab: values");
      screen.type("\33[<0;5;2M").await("Player 1 played a20");
      screen.type("\33[<0;62;21M").await("Player 2 played t1");
      screen.resize(80, 25).await("stones   Player 1: human");
      screen.resize(80, 23).await("it needs 64x24");
    }
  }

  @Test
  void aCaptionGivesWayToTwentyRowsAndAForbiddenCellGivesItsRule() throws IOException {
    try (VirtualTerminal screen = open("renju size 20 opening swap2", Seat.HUMAN)) {
      screen.type("i11\ra1\rj11\r").await("\n20  .", "[take-x]");
      screen.type("\r").await("Player 1 (O), enter");
      screen.type("c1\rk12\re1\rk13\rg1\r").await("Player 2 (X), enter", "X  X  !");
      screen.type("\33[<0;35;11M").await("may not make two open threes");
    }
  }

  @Test
  void aLargeBoardKeepsItsShapeAndTheCursorFollowsThePlay() throws IOException {
    try (VirtualTerminal screen = open("ultimate", Seat.HUMAN)) {
      screen.await("-- Board 7 ---+--- Board 8 ---+--- Board 9 --", "Tab: values");
      screen.type("\r").await("played 1,2,2", "\n              | ^ play here ^ |  ");
      screen.type(UP + LEFT + "\r").await("played 5,1,1");
      screen.type("\33[<0;42;19M").await("The move must be in board 1");
      screen.type("\33[<0;4;8M\33[<0;4;5M").await("Player 1 played 1,1,1");
      screen.type("131\r711\r132\r811\r").await("played 8,1,1");
      screen.type("133\r").await("played 1,3,3", "1 OOOOOOOOO", "3 OOOOOO(O)", "\n    O won     |");
      screen.resize(80, 22).await("Board 1", "Board 9", "Tab: values");
      screen.resize(40, 24).await("Boards 7-9 of 9");
    }
  }

  @Test
  void theCursorStopsAtTheEdgeOfALargeBoard() throws IOException {
    try (VirtualTerminal screen = open("ultimate", Seat.HUMAN)) {
      screen.type("1 2 1\r" + LEFT + LEFT + LEFT + "\r").await("Player 2 played 4,2,1");
    }
  }

  @Test
  void pagesAreNamedAfterThePanels() throws IOException {
    try (VirtualTerminal screen = open("stones size 12 layers 3", Seat.HUMAN)) {
      screen.await("Layers 1-1 of 3", "\nLayer 1");
    }
  }

  @Test
  void wherePiecesFallTheCursorAndAClickChooseAColumn() throws IOException {
    try (VirtualTerminal screen = open("stones size 3 fall true", Seat.HUMAN)) {
      screen.type("\r").await("played b1", "2 |   |[ ]|   |");
      screen.type("\r" + LEFT).await("played b2", "1 |[ ]| X |   |");
      screen.type("\33[<0;13;5M").await("played c1");
    }
  }

  @Test
  void aClickStillChoosesAColumnWhenOnlyTheTopRowIsLeft() throws IOException {
    try (VirtualTerminal screen = open("stones size 3 fall true", Seat.HUMAN)) {
      screen.type("a1\rb1\rc1\ra2\rb2\rc2\r").await("played c2");
      screen.type("\33[<0;13;9M").await("played c3");
    }
  }

  @Test
  void aGameThatOnlyLooksAsIfPiecesFellIsPlayedBySquares() throws IOException {
    try (VirtualTerminal screen = open("stones size 3", Seat.HUMAN)) {
      screen.type("a1\rb1\rc1\ra2\rb2\rc2\r").await("played c2");
      screen.type("\33[<0;13;9M").await("That square is taken");
    }
  }

  @Test
  void aMoveMayTakeTwoSquares() throws IOException {
    try (VirtualTerminal screen = open("slides", Seat.HUMAN)) {
      screen.type("\r").await("Choose a piece that can move");
      screen.type(UP + LEFT + "\r").await("1 |<X>|: :|   |", "2 |: :|   |", "where it goes");
      screen.type("\33[<0;13;9M").await("It cannot go there");
      screen.type("\33").await("1 | X |   |   |");
      screen.type("\33[<0;5;5M\33[<0;9;5M").await("played 1,1-1,2", "1 |   |[X]|   |");
      screen.type("hint\r").await("Hint: 3,3-", "<O>");
      screen.type("\r").await("Player 2 played 3,3-");
    }
  }

  @Test
  void aMoveWithNoSquareIsOfferedByName() throws IOException {
    try (VirtualTerminal screen = open("slides", Seat.HUMAN)) {
      screen.await("Or:  pass").type("\t").await("Or:  pass D", "1 | D |");
      screen.type("\t" + DOWN + DOWN).await("Or: [pass]");
      screen.type("\r").await("Player 1 played pass");
      screen.type("\33[<0;7;12M").await("Player 2 played pass");
    }
  }

  @Test
  void valuesAndHintsComeWithTheGamesExplanation() throws IOException {
    try (VirtualTerminal screen = open("notakto size 3 boards 5", Seat.HUMAN)) {
      screen.type("1b2\rhint\r").await("Hint: ", "lesson 5");
      screen.type("2a1\r\t").await("cc * 1 * c * c * c = acc: a win", "and leaves cc", "W wins");
    }
  }

  @Test
  void whereNothingIsProvedTabShowsGuesses() throws IOException {
    try (VirtualTerminal screen = open("gomoku", Seat.HUMAN)) {
      screen.type("c3\r\t").await("Guesses, not proved", "Player 2, enter");
      // Each of up to three guesses is marked on the board and in the list.
      String text = screen.text();
      assertTrue(Set.of(2, 4, 6).contains(CharMatcher.is('?').countIn(text)), text);
    }
  }

  @Test
  void theCursorLeavesAGuessItsQuestionMark() throws IOException {
    try (VirtualTerminal screen = open("gomoku", Seat.HUMAN)) {
      screen.type("c3\rhint\r").await("Looking for a hint", "?1  guess: ");
      screen.type(" ").await("Hint: ").type("\t").await("[?]");
    }
  }

  @Test
  void guessesShowWhileAHintIsSoughtAndLeaveTheBoardItsBoxes() throws IOException {
    GameRecord<?, ?> othello = GameRecord.start(Settings.of(new OthelloVariant()));
    try (VirtualTerminal screen = new VirtualTerminal(othello, Map.of())) {
      screen.type("hint\r").await("Looking for a hint", "?3  guess: ");
      String text = screen.type(" ").await("Hint: ", "?3  guess: ", "8 |   |").text();
      assertTrue(
          Pattern.compile("\\?1 .*?  ([a-h]\\d)(?s:.*)Hint: \\1").matcher(text).find(), text);
    }
  }

  @Test
  void aFinishedGameCanBeReviewed() throws IOException {
    try (VirtualTerminal screen = open("tictactoe", Seat.HUMAN)) {
      screen.type("a1\rb1\rb2\rc1\rc3\r").await("Rematch, or review?");
      screen.resize(80, 8).type("review\r").await("1,2  ?? turns a draw into a loss", "scroll");
      screen.type(DOWN.repeat(5)).await("5. Player 1  3,3");
      screen.resize(80, 24).type("\r").await("=X=");
    }
  }

  @Test
  void aTieByRepetitionIsExplainedAndGetsNoHint() throws IOException {
    try (VirtualTerminal screen = open("morris", Seat.HUMAN)) {
      screen.type("a1\rb1\rb2\ra2\ra3\rc2\r" + "a3b3\rb1c1\rb3a3\rc1b1\r".repeat(2));
      screen.await("appeared three times", "Tie!");
      screen.type("hint\r").await("The game is over");
    }
  }
}
