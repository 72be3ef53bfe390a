package dev.noughts.cli.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceGamesTest {
  private static final String NIM =
      """
      import dev.noughts.core.*;
      import java.util.*;
      import java.util.stream.*;
      record Pile(int stones, Player toMove) implements Board {}
      record Take(int count) implements Move {}
      public record TakeAway(int stones, boolean lastLoses) implements Rules<Pile, Take> {
        public TakeAway() { this(9, false); }
        public Pile initialBoard() { return new Pile(stones, Player.FIRST); }
        public List<Take> legalMoves(Pile pile) {
          return IntStream.rangeClosed(1, Math.min(3, pile.stones())).mapToObj(Take::new).toList();
        }
        public Pile apply(Pile pile, Take move) {
          if (!legalMoves(pile).contains(move)) throw new IllegalMoveException("No");
          return new Pile(pile.stones() - move.count(), pile.toMove().opponent());
        }
        public Optional<Outcome> outcome(Pile pile) {
          return Optional.of(Outcome.winFor(lastLoses ? pile.toMove() : pile.toMove().opponent()))
              .filter(it -> pile.stones() == 0);
        }
      }
      """;

  @TempDir private Path folder;

  private Path source(String text) throws IOException {
    return Files.writeString(folder.resolve("TakeAway.java"), text);
  }

  private Run run(String command, String input) {
    return Run.of(command, input, Map.of("XDG_CACHE_HOME", folder.toString()), false);
  }

  @Test
  void fourMethodsArePlayedSavedResumedSolvedAndProved() throws IOException {
    Path game = source("\uFEFF" + NIM.replace("\n", "\r\n"));
    Path saved = folder.resolve("saved");
    run("play " + game + " --second human --save " + saved, "3\ntake[count=1]\nquit\n")
        .assertSucceeds("Pile[stones=5, toMove=FIRST]", "2) Take[count=2]");
    run("resume " + saved, "").assertFails(2, "no game called 'take-away'");
    run("resume " + saved + " " + game, "1\nquit\n").assertSucceeds("stones=4");
    run("solve " + game + " --json", "").assertSucceeds("\"position\":\"start\",\"value\":\"win\"");
    run("solve --last-loses " + game + " --json", "").assertSucceeds("\"value\":\"loss\"");
    run("solve " + game + " --position 1 --json --proof " + folder.resolve("p"), "")
        .assertSucceeds("\"value\":\"loss\"");
    run("verify " + folder.resolve("p") + " " + game, "").assertSucceeds("The proof holds");
    run("count " + game + " --stones 4 --depth 2", "").assertSucceeds("6");
    run("check " + game, "").assertSucceeds("take-away passes");
    Run.of(
            "games",
            "",
            Map.of("NOUGHTS_PLUGINS", game.toString(), "XDG_CACHE_HOME", folder.toString()),
            false)
        .assertSucceeds("--stones VALUE  The stones (default: 9).");
  }

  @Test
  void anAuthorsFaultsAreToldWithTheirLines() throws IOException {
    Path game = source(NIM.replace("new Pile(stones,", "new Pile(stone,"));
    run("solve " + game, "").assertFails(2, game + ":8: error: cannot find symbol");
    source(NIM.replace("pile.stones() - move.count()", "List.of(0).get(move.count())"));
    run("solve " + game, "").assertFails(1, "TakeAway.apply(TakeAway.java:14)");
    source(NIM.replace("== 0)", "== 1)"));
    Run check = run("check " + game, "");
    assertEquals(1, check.status());
    assertTrue(check.out().contains("Moves must be empty exactly when"), check.out());
  }

  @Test
  void aSavedGameCannotNameCodeToRun() throws IOException {
    Path game = source(NIM);
    Path saved = Files.writeString(folder.resolve("saved"), "noughts 1\ngame " + game + "\n");
    run("resume " + saved, "").assertFails(2, "There is no game called");
    assertFalse(Files.exists(folder.resolve("noughts")), "Something was compiled");
  }

  @Test
  void anEditedCopyOfABuiltInGameReplacesIt() throws IOException {
    String wild = Files.readString(Path.of("../games/Wild.java"));
    Path copy =
        Files.writeString(
            folder.resolve("Wild.java"), wild.replace("this(3, false)", "this(3, true)"));
    run("solve " + copy + " --json", "").assertSucceeds("\"value\":\"draw\"");
  }

  @Test
  void theBuiltInOneFileGamesUseOnlyThePublicApi() throws IOException {
    try (Stream<Path> games = Files.list(Path.of("../games"))) {
      for (Path game : games.toList()) {
        assertEquals(
            List.of(),
            Files.readAllLines(game).stream()
                .filter(
                    it ->
                        it.startsWith("import")
                            && !it.matches(
                                "import (java\\.util|dev\\.noughts\\.core)(\\.search|\\.stream)?\\.\\*;"))
                .toList());
      }
    }
  }
}
