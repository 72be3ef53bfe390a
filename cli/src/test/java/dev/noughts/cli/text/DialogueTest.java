package dev.noughts.cli.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.noughts.cli.Run;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DialogueTest {
  @Test
  void aWholeGameInTheLineDialogue() {
    assertEquals(
        """
        ..
        ..
        Player 1's turn
        Enter a row and column: 0 0
        Error: Row out of range
        Enter a row and column: 1 5
        Error: Column out of range
        Enter a row and column: pass
        Error: Expected a row and column, such as 1 2
        Enter a row and column: 1 1
        X.
        ..
        Player 2's turn
        Enter a row and column: 1 1
        Error: That square is taken
        Enter a row and column: 2,2
        X.
        .X
        Player 1 Wins!
        """,
        Run.of("play notakto --size 2 --second human", "0 0\n1 5\npass\n1 1\r\n1 1\n2,2\n")
            .assertSucceeds()
            .out());
  }

  @Test
  void aWholeGameInTheStepsDialogue() {
    assertEquals(
        """
          1 2
        1 * *
        2 * *
        Player 1, Row: 9
        Player 1, Row: 2
        Player 1, Column: x
        Player 1, Column: 1
          1 2
        1 * *
        2 X *
        Player 2, Row: 2
        Player 2, Column: 1
        Player 2, Row: 1
        Player 2, Column: 1
          1 2
        1 O *
        2 X *
        Player 1, Row: 2
        Player 1, Column: 2
          1 2
        1 O *
        2 X X
        Player 1 wins!
        """,
        Run.of(
                "play tictactoe --size 2 --second human --ui steps",
                "9\n2\nx\n1\n2\n1\n1\n1\n2\n2\n")
            .assertSucceeds()
            .out());
  }

  @Test
  void stepsAskForTheBoardWhereThereAreSeveral() {
    Run.of("play notakto --size 1 --boards 2 --second human --ui steps", "1\n1\n1\n1\n2\n1\n1\n")
        .assertSucceeds(
            "Board 1 dead", "Player 2, Board: 1\nPlayer 2, Board: 2\n", "Player 1 wins!");
  }

  @Test
  void twoComputersTieAndRepeatUnderASeed() {
    String command = "play tictactoe --first best --seed 7";
    assertEquals(Run.of(command).assertSucceeds("Tie!"), Run.of(command));
  }

  @ParameterizedTest
  @ValueSource(strings = {"line", "steps"})
  void theEndOfInputEndsTheGameWithAMessage(String ui) {
    Run.of("play notakto --ui " + ui, "nonsense\n\n").assertFails(1, "The input ended");
  }

  @Test
  void undoGoesBackToYourOwnTurnAndRedoReturns() {
    Run.of(
            "play tictactoe --position XX./OO./X.. --first best --second human",
            "undo\nHINT\n3 3\nhelp\n")
        .assertSucceeds(
            "Error: Nothing to undo",
            "Hint: 2,3 (wins in 1)",
            "Player 1 plays 1,3",
            "Player 1 Wins!");
    Run.of("play tictactoe", "1 1\nundo\nredo\nredo\nhint\nhelp\nquit\n")
        .assertSucceeds(
            "undo\n...\n...\n...\nPlayer 1's",
            "redo\nX..\n.O.\n...\n",
            "Nothing to redo",
            "(holds the draw)",
            "save FILE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"line", "steps", "board"})
  void aGameWithoutAGridFallsBackToLines(String ui) {
    Run.of("play nim --heaps 2 --ui " + ui, "2 1\n1 1\n2 1\n", Map.of(), true)
        .assertSucceeds("Enter a move: ", "Player 1 Wins!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"line", "steps"})
  void aHintIsTheFirstGuessEachTimeItIsAskedFor(String ui) {
    String out =
        Run.of("play gomoku --position c3d4 --time 50ms --ui " + ui, "hint\nhint\nquit\n")
            .assertSucceeds("Guesses, not proved")
            .out();
    List<String> moves =
        Pattern.compile("(?m)^(?:\\?1  guess: .*?\\S  +|Hint: )([a-o]\\d+)")
            .matcher(out)
            .results()
            .map(match -> match.group(1))
            .toList();
    assertEquals(Collections.nCopies(4, moves.get(0)), moves, out);
  }

  @Test
  void aHintShowsNoAlgebraBeforeItsLesson() {
    Run run =
        Run.of(
            "play notakto --size 3 --boards 2 --position X.X/.../...+XX./..X/...  --first best --second human",
            "hint\nquit\n");
    run.assertSucceeds("Hint: 2,2,2 (wins in 6) for a reason that lesson 5 teaches");
    assertFalse(run.out().contains("bd"), run.out());
  }

  @Test
  void aPersonAtATerminalIsOfferedAReview() {
    String game = "play tictactoe --second human";
    String moves = "a1\nb1\nb2\nc1\nc3\nREVIEW\n";
    assertFalse(Run.of(game, moves).assertSucceeds("Wins!").out().contains("review"));
    Run.of(game + " --ui line", moves, Map.of(), true)
        .assertSucceeds("Type review", "2. Player 2  1,2  ?? turns a draw into a loss");
  }

  @Test
  void stepsTakeAMoveOfTwoSquaresOrOfNone() {
    Run.of("play slides --second human --ui steps", "1\na\n2\nb\n1\na\n1\nb\nPASS\nquit\n")
        .assertSucceeds(
            "Or type: pass",
            "Player 1, to Column: b\nPlayer 1, Row: 1",
            "1 * X *\n",
            "Player 2, Row: PASS\n  1 2 3");
  }

  @Test
  void stepsShowAndTakeTheGamesOwnLabels() {
    Run.of("play stones --layers 2 --second human --ui steps", "LAYER 2\n01\nc\nB\n1\n2\na\nquit\n")
        .assertSucceeds(
            "Player 1, Layer: LAYER 2\n",
            "Column: c\nPlayer 1, Column: B\n",
            "Layer 1\n  a b\n2 O *\n1 * *\nLayer 2\n  a b\n2 * *\n1 * X\n");
  }
}
