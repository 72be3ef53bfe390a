package dev.noughts.cli.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.ForfeitException;
import dev.noughts.ai.Solver;
import dev.noughts.cli.Run;
import dev.noughts.variants.Gomoku;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OutsideEngineTest {
  private static final String ENGINE =
      """
      cd "$(dirname "$0")"
      echo Welcome
      x=0
      while read -r line; do
        echo "$line" >>heard
        case $line in
          START*) echo OK ;;
          RESTART) echo "${restart:-OK}" ;;
          PLAY*) echo "${line#PLAY }" ;;
          BEGIN | TURN* | DONE) %s ;;
        esac
      done
      """;
  private static final String TOP_ROW =
      "printf 'MESSAGE hm\\r\\n\\r\\n%s,0\\r\\n' $x; x=$((x + 1))";

  @TempDir private Path folder;

  /** Returns the command of an engine that runs {@code move} when it is asked for one. */
  private String engine(String move) throws IOException {
    return "sh '" + Files.writeString(folder.resolve("my engine"), ENGINE.formatted(move)) + "'";
  }

  private Run run(String command, String move, String input) throws IOException {
    List<String> words = new ArrayList<>(Splitter.on(' ').splitToList(command));
    words.addAll(List.of("--second", "Engine:" + engine(move)));
    return Run.of(words, input, Map.of(), false);
  }

  private String heard() throws IOException {
    return String.join(";", Files.readAllLines(folder.resolve("heard")));
  }

  @Test
  void itHearsTheTermsAndEachPositionAndIsToldToEnd() throws IOException {
    String start =
        "INFO rule 1;INFO timeout_turn 9000;INFO timeout_match 0;"
            + "INFO time_left 2147483647;INFO thread_num 1;INFO max_node 5;";
    run(
            "play gomoku --size 7 --exact --threads 1 --position a1b1"
                + " --engine-info MAX_NODE=5 --engine-info timeout_turn=9000",
            TOP_ROW,
            "c1\nd1\nundo\ne1\nquit\n")
        .assertSucceeds("Player 2 plays a7", "Player 2 plays b7", "Player 2 plays c7");
    assertEquals(
        ("START 7;" + start + "BOARD;0,6,2;1,6,1;2,6,2;DONE;TURN 3,6;")
            + ("RESTART;" + start + "BOARD;0,6,2;1,6,1;2,6,2;0,0,1;4,6,2;DONE;END"),
        heard());
  }

  private String heardBesidesInfo() throws IOException {
    return heard().replaceAll("INFO [^;]*;", "");
  }

  @Test
  void aSuggestionIsPlayedAndOneThatCannotRestartIsRunAfresh() throws IOException {
    run(
            "play gomoku --size 7",
            "restart=UNKNOWN; echo SUGGEST $x,0; x=$((x + 1))",
            "a1\nb1\nundo\nc1\nquit\n")
        .assertSucceeds("plays b7", "made an illegal move: 0,0 is taken");
    assertEquals(
        "START 7;BOARD;0,6,2;DONE;PLAY 0,0;TURN 1,6;PLAY 1,0;RESTART;END;START 7;BOARD;0,6,2;0,0,1;2,6,2;DONE",
        heardBesidesInfo());
  }

  @Test
  void oneThatRefusesBarePointsGetsTheirOwners() throws IOException {
    run(
            "play gomoku --size 7 --opening swap2 --position a1b1c1",
            "grep -q ,6,1 heard && echo SWAP || echo ERROR",
            "quit\n")
        .assertSucceeds("Player 2 plays take-x");
  }

  @Test
  void aForbiddenMoveForfeits() throws IOException {
    run("play renju --opening swap2 --size 9 --position c5a1d5c1e6e1e7g1@swapped", "echo 4,4", "")
        .assertSucceeds("Player 2 forfeits", "X may not make two open threes");
    assertTrue(heard().contains("INFO rule 4"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      echo SWAP       | Player 1 is O, Player 2 is X
      echo 0,0        | Player 2 plays a7
      echo 0,0 1,0    | Player 1: take X or take O
      echo UNKNOWN    | does not play Swap2
      echo 0,0 1,0 2,0 | answered SWAP2BOARD with 3 points
      """)
  void itAnswersAnOpeningOfSwap2(String answer, String shown) throws IOException {
    run("play gomoku --size 7 --opening swap2", answer, "c1\nb1\na1\nquit\n").assertSucceeds(shown);
    assertTrue(heardBesidesInfo().startsWith("START 7;SWAP2BOARD;2,6;1,6;0,6;DONE"), heard());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      echo 0,6       | made an illegal move: 0,6 is taken
      echo 0,7       | made an illegal move: 0,7 is off the board
      echo pass      | made an illegal move: 'pass' is not a point X,Y
      echo ERROR no  | said ERROR no
      cat /dev/zero  | wrote a line of over 1,000,000 characters
      """)
  void aBadAnswerForfeits(String move, String reason) throws IOException {
    run("play gomoku --size 7", move, "a1\n")
        .assertSucceeds("Player 2 forfeits: The engine 'sh ", reason + "\nPlayer 1 wins!");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void oneThatDiesIsRunAgainForTheNextGame() throws IOException {
    Run run =
        run(
            "match gomoku --size 7 --first random --games 2 --swap --time 999 --record " + folder,
            "exit 3",
            "");
    run.assertSucceeds("first (random) won 2, second (engine) won 0");
    assertTrue(run.err().matches("(?s).*Game 2: Player 1 forfeits: .* exited with status 3\n"));
    assertTrue(heard().endsWith("BEGIN"), heard());
    assertTrue(Files.readString(folder.resolve("game-0002.noughts")).contains("# Player 1 forf"));
    Run.of("review " + folder.resolve("game-0002.noughts"))
        .assertSucceeds("Player 1 forfeits. Player 2 wins!");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aChildIsKilledAtTheEndToo() throws IOException {
    run("play gomoku --size 7", "sleep 999 & echo $! >children; echo 0,0", "a1\nquit\n")
        .assertSucceeds("plays a7");
    awaitDeathOfChildren();
  }

  @Test
  void aDeathIsSeenThoughAnOrphanThatCannotBeFoundHoldsTheOutputOpen() throws IOException {
    try {
      run("play gomoku --size 7 --time 999", "sleep 999 & echo $! >child; exit 3", "a1\n")
          .assertSucceeds("exited with status 3");
    } finally {
      long orphan = Long.parseLong(Files.readString(folder.resolve("child")).strip());
      ProcessHandle.of(orphan).ifPresent(ProcessHandle::destroyForcibly);
    }
  }

  /** A zombie that nobody reaps counts as alive, but has no command. */
  private void awaitDeathOfChildren() throws IOException {
    for (String pid : Files.readAllLines(folder.resolve("children"))) {
      while (ProcessHandle.of(Long.parseLong(pid)).flatMap(it -> it.info().command()).isPresent()) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
      }
    }
  }

  @Test
  void oneThatTalksButNeverMovesForfeits() throws IOException {
    Gomoku rules = Gomoku.ofSize(7);
    EngineTerms terms = new EngineTerms(List.of(), Duration.ofMinutes(1), Duration.ofMillis(1));
    try (OutsideEngine engine = OutsideEngine.start(engine("yes MESSAGE"), terms)) {
      var strategy = engine.strategy(rules, () -> Solver.of(rules), 0);
      var forfeit =
          assertThrows(ForfeitException.class, () -> strategy.choose(rules.initialBoard()));
      assertTrue(forfeit.getMessage().endsWith("did not answer within 0.001 s"));
    }
  }

  @Test
  void aSavedGameNeverRunsACommand() throws IOException {
    Path file = folder.resolve("game.noughts");
    run("play gomoku --size 7 --save " + file, TOP_ROW, "quit\n").assertSucceeds();
    String saved = Files.readString(file);
    assertTrue(saved.contains("\nsecond engine\n"), saved);
    Run.of("resume " + file).assertFails(2, "line 5: An outside engine played here");
    run("resume " + file, TOP_ROW, "a1\nquit\n").assertSucceeds("plays a7");

    Path trace = folder.resolve("trace");
    Files.writeString(file, saved.replace("second engine", "second engine:touch " + trace));
    Run.of("resume " + file).assertFails(2, "line 5: A seat is one word");
    assertFalse(Files.exists(trace));
  }

  @Test
  void anErrorOnTheThreadThatTalksToItReachesTheCaller() throws IOException {
    Error error = new OutOfMemoryError("Java heap space");
    List<String> failingLines =
        Lists.transform(
            List.of("START 7"),
            line -> {
              throw error;
            });
    Connection connection = new Connection(List.of("cat"));
    try {
      assertSame(
          error,
          assertThrows(
              Error.class, () -> connection.ask(failingLines, it -> true, Duration.ofSeconds(20))));
    } finally {
      connection.kill();
    }
  }
}
