package dev.noughts.cli.learn;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearnTest {
  private static final Pattern BAND = Pattern.compile("(?m)(^[ .X]+\\R){3}[ 1a-d]+$");

  @Test
  void aWrongAnswerIsPlayedOutAndARightOneExplained() {
    Run.of("learn TicTacToe", "\n9 9\na2\n\nC3\r\nquit\n")
        .assertSucceeds(
            "Lesson 1 of 4: Threats and blocks",
            "Find a move to win.",
            "Error: Row out of range",
            "No: 2,1 loses. Best play from there:",
            "  they  3,3 completes a line.\n",
            "Player 2 wins!\nEnter to try again",
            "Right. 3,3 completes a line.",
            "Find a move to hold the draw.",
            "To go on: noughts learn tictactoe --lesson 1");
  }

  @Test
  void anExerciseMayBeAWholeGame() {
    Run.of("learn tictactoe --lesson 2", "\nc1\na3\na2\nc1\nquit\n")
        .assertSucceeds("against the best defence", "Player 2 plays", "Player 1 wins!");
  }

  @Test
  void theEndCountsWhatWasSolvedUnaided() {
    Run.of("learn notakto --lesson 6", "\nhint\nidea\n3b2\nskip\nskip\n")
        .assertSucceeds("b * c * a = abc", "You solved 1 of 3, 0 at the first try");
  }

  @Test
  void aHintUsesTheIdeaOfItsLesson() {
    Run.of("learn notakto", "\nhint\nquit\n").assertSucceeds("To win, play a knight's move");
    Run.of("learn connect-four --lesson 4", "\nhint\n5\nquit\n")
        .assertSucceeds("X can make an odd threat", "Right. 5 makes an odd threat in column 6");
    Run.of("learn gomoku --lesson 3", "\nhint\nk6\nquit\n")
        .assertSucceeds("O can make a four-three at k6.", "Right. k6 makes a four-three");
  }

  @Test
  void whatCannotBeTaughtIsRefused() {
    Run.of("learn qubic")
        .assertFails(2, "no lessons. These have: connect-four, gomoku, notakto, tictactoe");
    Run.of("learn --help").assertSucceeds("One of: connect-four, gomoku,");
    Run.of("learn notacto").assertFails(2, "Did you mean 'notakto'?");
    Run.of("learn notakto --lesson 7").assertFails(2, "from 1 to 6, not 7");
  }

  @Test
  void theDocsHaveEveryBoardOfTheLessonsTable() throws IOException {
    List<String> taught =
        boardsIn(Run.of("learn notakto --lesson 5 --notes").assertSucceeds().out());
    List<String> documented = boardsIn(Files.readString(Path.of("../docs/notakto.md")));
    assertEquals(45, taught.size());
    taught.forEach(board -> assertTrue(documented.contains(board), board));
  }

  /** Reads each board of a table as its three rows and the letters under them. */
  private static List<String> boardsIn(String text) {
    List<String> boards = new ArrayList<>();
    Splitter words = Splitter.on(' ').omitEmptyStrings();
    for (MatchResult band : BAND.matcher(text).results().toList()) {
      List<List<String>> rows = band.group().lines().map(words::splitToList).toList();
      IntStream.range(0, rows.get(0).size())
          .mapToObj(at -> rows.stream().map(row -> row.get(at)).collect(joining("/")))
          .forEach(boards::add);
    }
    return boards;
  }

  @Test
  void aHintIsTheMoveThatIsTaught() {
    Run.of("learn notakto", "\nhint\nquit\n")
        .assertSucceeds("Hint: 3,1 (wins", "plays a knight's move");
    Run.of("play notakto --size 3 --boards 3", "hint\nquit\n")
        .assertSucceeds("To win, take the centre of board 1", "Hint: 1,2,2 (wins");
  }
}
