package dev.noughts.cli.plugin;

import static dev.noughts.cli.plugin.PluginJar.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerPluginsTest {
  @TempDir private Path folder;

  @Test
  void theGuidesPlayerSitsWhereverALevelDoes() throws IOException {
    String guide = Files.readString(Path.of("../docs/add-your-own-player.md"));
    String source = guide.replaceFirst("(?s).*?```java\n(.*?)```.*", "$1");
    Path jar =
        new PluginJar(folder, "guide")
            .source("Greedy", source)
            .file(PluginJar.PLAYERS, "Greedy")
            .build();
    Map<String, String> plugged = Map.of("NOUGHTS_PLUGINS", jar.toString());
    Path saved = folder.resolve("game.noughts");

    Run match = run("match tictactoe --first GREEDY --second best --games 2", jar);
    assertEquals("", match.assertSucceeds("first (greedy) won 0").err());
    Run.of(
            "play tictactoe --second greedy --position X../OO./X.. --save " + saved,
            "quit\n",
            plugged,
            false)
        .assertSucceeds();
    Run.of("resume " + saved, "1,2\n", plugged, false)
        .assertSucceeds("plays 2,3", "Player 2 Wins!");
    Run.of("", "nim\n\nquit\n", plugged, true).assertSucceeds("greedy ");
    run("play --help", jar).assertSucceeds("greedy");
    run("play nim --second gredy", jar).assertFails(2, "Did you mean 'greedy'?");
  }

  private static String player(String name, String strategy) {
    return "class %s implements dev.noughts.ai.StrategyProvider { public String name() { "
        + name
        + "; } public <B extends Board, M extends Move> dev.noughts.ai.Strategy<B, M> strategy("
        + "NotatedRules<B, M> rules, java.time.Duration time, long seed) { "
        + strategy
        + "; } }";
  }

  @Test
  void aPlayerGetsTheHistoryAndItsMoveIsStillChecked() throws IOException {
    String strategy =
        """
        return new dev.noughts.ai.Strategy<B, M>() {
          public M choose(B board) { throw new Error("no history"); }
          public M chooseInGame(Game<B, M> game) {
            return game.moves().size() < 3
                ? rules.legalMoves(game.board()).get(0) : game.moves().get(0);
          }
        }""";
    Path jar =
        new PluginJar(folder, "history")
            .type("Echo", player("return \"echo\"", strategy))
            .file(PluginJar.PLAYERS, "Echo")
            .build();
    for (String command : List.of("play", "match")) {
      run(command + " tictactoe --first echo --second echo", jar)
          .assertFails(1, "'echo' chose 1,1, which is not a legal move in XOX/.../...");
    }
  }

  @Test
  void faultyPlayersAreNamedAndLeaveTheRestWorking() throws IOException {
    String ownResource =
        "return b -> rules.legalMoves(b).get(Thread.currentThread().getContextClassLoader()"
            + ".getResource(\"book\") == null ? -1 : 0)";
    Path jar =
        new PluginJar(folder, "faulty")
            .type("Good", player("return \"good\"", ownResource))
            .type("Twin", player("return \"good\"", "return null"))
            .type("Best", player("return \"best\"", "return null"))
            .type("Odd", player("return \"engine:x\"", "return null"))
            .type("Mute", player("throw new Error(\"in name\")", "return null"))
            .type("Picky", player("return \"picky\"", "throw new IllegalArgumentException(\"No\")"))
            .type("Late", player("return \"late\"", "return b -> { throw new Error(\"boom\"); }"))
            .type("Cheat", player("return \"cheat\"", "return b -> null"))
            .file(PluginJar.PLAYERS, "Gone\nGood\nTwin\nBest\nOdd\nMute\nPicky\nLate\nCheat")
            .file("book", "")
            .build();
    String match = "match nim --games 1 --first best --second ";
    String complaints = run(match + "good", jar).assertSucceeds("(best) won 1").err();
    List<String> faults =
        List.of("Gone not found", "taken by Good", "'best' is taken", "lower-case word", "in name");
    faults.forEach(part -> assertTrue(complaints.contains(part), complaints));
    assertEquals(faults.size(), complaints.lines().count(), complaints);
    run(match + "picky", jar).assertFails(2, "'picky' cannot play this game: No");
    run(match + "late", jar).assertFails(1, "boom at Late.");
    run(match + "cheat", jar).assertFails(1, "'cheat' chose null, which is not a legal move");
  }
}
