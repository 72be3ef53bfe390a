package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private static String timeless(String json) {
    return json.replaceAll(",\"nodes\":[0-9]+,\"millis\":[0-9.]+", "").replace('"', '\'');
  }

  @Test
  void analyzeListsGuessesAsSuch() {
    String command = "analyze notakto --rows 7 --cols 9 --time 1e-9";
    Run.of(command).assertSucceeds(" ?1", "No move is proved.", "Guesses, not proved");
    Run.of(command + " --json").assertSucceeds("\"guesses\":[\"");
  }

  @Test
  void linesSayWhetherTheyAreProved() {
    String unproved = "analyze notakto --rows 7 --cols 9 --time 1e-9 --lines 1";
    String text = Run.of(unproved).assertSucceeds("\n?1  guess: ").out();
    assertFalse(text.contains("?2") || text.contains("proved: "), text);
    String proved = "analyze tictactoe --position X../OX./.O. --lines 2";
    text = Run.of(proved).assertSucceeds("proved: wins in 1  3,3\n    proved: wins in 3  ").out();
    assertFalse(text.contains("guess") || text.contains("%"), text);
    Run.of(proved + " --json")
        .assertSucceeds("\"lines\":[{\"moves\":[\"3,3\"],\"value\":\"win\",\"expected\":1.0,");
    Run.of("analyze tictactoe --lines 0").assertFails(2, "--lines must be from 1 to 100, not 0");
    Run.of("analyze tictactoe --positions - --lines 101").assertFails(2, "not 101");
  }

  @Test
  void aBatchGoesOnPastABadLine() {
    Run run =
        Run.of(
            "solve tictactoe --positions - --json",
            "\uFEFFxx*/oo./...  \r\n\r\nXXX\nXXX/OO./...\nXOX/XOO/OX.\n");
    assertEquals(2, run.status());
    assertEquals(
        """
        {'position':'XX./OO./...','value':'win','plies':1,'bestMove':'1,3'}
        {'position':'XXX','error':'line 3: The position has 1 row, but needs 3'}
        {'position':'XXX/OO./...','value':'loss','plies':0}
        {'position':'XOX/XOO/OX.','value':'draw','plies':null,'bestMove':'3,3'}
        """,
        timeless(run.out()));
  }

  @Test
  void analyzeValuesEachMoveForItsMaker() {
    assertEquals(
        "{'position':'XOX/.OX/OX.','value':'draw','plies':null,'bestMove':'3,3','moves':["
            + "{'move':'2,1','value':'loss','plies':2},{'move':'3,3','value':'draw','plies':null}]}\n",
        timeless(Run.of("analyze --json tictactoe --position XOX/.OX/OX.").assertSucceeds().out()));
    Run.of("analyze tictactoe --position X../OX./.O.")
        .assertSucceeds("1  X W3 W3\n2  O  X  D\n3 W3  O W1", "win in 1");
    Run.of("analyze stones --position X...").assertSucceeds("  a b\n2 X D\n1 D D\n");
    Run.of("analyze nim --heaps 2 --misere").assertSucceeds("2,2: wins in 2");
  }

  @Test
  void aSweepOnDiskSaysWhatItNeedsAndLeavesNothing(@TempDir Path scratch) throws IOException {
    Run run = Run.of("solve notakto --size 5 --scratch " + scratch).assertSucceeds("to move: win");
    assertTrue(run.err().contains("needs 1 MB more disk and 1 MB of memory"), run.err());
    Files.delete(scratch);
    Run.of("solve notakto --scratch " + Files.createFile(scratch)).assertFails(2, "not a folder");
  }

  @Test
  void aForbiddenCellIsShownAndRefusedInEachPlainDialogue() {
    String play = "play renju --position f8a1g8c1h6e1h7g1 --ui ";
    Run.of(play + "line", "h8\nquit\n").assertSucceeds("XX!", "may not make two open threes");
    Run.of(play + "steps", "8\nh\nquit\n").assertSucceeds("may not make two open threes");
  }

  @Test
  void aSearchOutOfTimeSaysSo() {
    Run.of("solve notakto --size 9 --time 0,05").assertSucceeds("not proved", "Best move: ");
    Run.of("solve notakto --size 9 --time .05 --json")
        .assertSucceeds("\"value\":\"unknown\",\"plies\":null");
  }

  @Test
  void matchCountsTheGames() {
    Run.of("match notakto --first best --second BEST --games 4 --json")
        .assertSucceeds(
            "{\"games\":4,\"firstWins\":0,\"secondWins\":4,\"draws\":0,\"elo\":null,\"eloLow\":null,\"eloHigh\":-7.0}");
    Run.of("match nim --first best --second best --games 4 --swap")
        .assertSucceeds("first (best) won 2", "second: +0 (95% interval: -301 to +301)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      sovle tictactoe                           | Did you mean 'solve'?
      play notacto --size 4                     | noughts: Unknown game 'notacto'. Did you mean 'notakto'?
      play                                      | GAME
      play notakto --second bset                | Did you mean 'best'?
      play nim --heaps 10                       | heaps must be a whole number from 1 to 9, not '10'
      play notakto --boards 33                  | from 1 to 32
      play notakto --line 5                     | The line must be from 1 to 4
      play notakto --misere                     | Unknown option: '--misere'
      solve tictactoe --size 4 --rows 3         | not both
      solve tictactoe --time 0                  | not a positive number of seconds
      solve tictactoe --time NaN                | not a positive number of seconds
      solve tictactoe --threads 0               | Threads must be from 1
      solve tictactoe --position OO./.../...    | There are 0 X and 2 O
      solve tictactoe --positions no/such/file  | Cannot read no/such/file: No such file
      match notakto --first human --second best | between computer players
      match nim --first level:21 --second easy | A level is from level:1 to level:20
      match nim --first best --second easy --threads 0 | Threads must be from 1
      engine --threads 257                      | Threads must be from 1
      play tictactoe --second engine:x          | plays only the built-in game gomoku
      play gomoku --second engine:              | Name the engine's command
      play gomoku --second engine:'x            | A quote is not closed
      play gomoku --second engine:no/such/file  | Cannot run no/such/file
      play gomoku --engine-info max_node=1      | needs a seat
      play gomoku --second engine:x --engine-info rule=4         | rule cannot be set
      play gomoku --second engine:x --engine-info timeout_turn=x | milliseconds, not 'x'
      resume no/such/file                       | Cannot read
      """)
  void badArgumentsGetTheCause(String command, String cause) {
    Run.of(command).assertFails(2, cause);
  }

  @Test
  void helpShowsExamplesAndTheGamesOwnOptions() {
    Run.of("--help").assertSucceeds("Examples:", "analyze");
    Run.of("--version").assertSucceeds("noughts 0.");
    Run.of("solve nim --help").assertSucceeds("--heaps", "Heaps, 100% full.", "Examples:");
    Run.of("games").assertSucceeds("notakto", "--boards VALUE", "nim");
    Run.of("completion").assertSucceeds("complete -F", "--boards", "tictactoe");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "analyze"})
  void noDistanceProvesTheValueAlone(String command) {
    String solve = command + " tictactoe --position XO./.../... --json";
    Run.of(solve).assertSucceeds("...\",\"value\":\"win\",\"plies\":5");
    Run.of(solve + " --no-distance").assertSucceeds("...\",\"value\":\"win\",\"plies\":null");
  }

  @Property(seed = "1", tries = 100)
  void anyTextInADialogueOrABatchIsAnswered(@ForAll String text) {
    String typed = text.replaceAll("(?i)save|quit", "");
    Run.of("play tictactoe --second human", typed).assertFails(1, "The input ended");
    assertNotEquals(1, Run.of("solve tictactoe --positions - --json", text).status());
  }

  @Test
  void theLegendPromisesANumberOnlyWhereThereIsOne() {
    Run.of("analyze tictactoe --position X../OX./.O. --no-distance")
        .assertSucceeds("A letter alone");
  }
}
