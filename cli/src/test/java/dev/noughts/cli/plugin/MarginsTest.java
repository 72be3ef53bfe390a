package dev.noughts.cli.plugin;

import static dev.noughts.cli.plugin.PluginJar.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.noughts.cli.Run;
import dev.noughts.core.Player;
import example.games.Othello;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --margin}, on the scored games of a plug-in. */
class MarginsTest {
  private static final String KALAH = " kalah --pits 3 --seeds 2 --threads 1";

  private final Othello othello = new Othello(4);

  @TempDir private Path folder;
  private Path jar;

  @BeforeEach
  void plugIn() throws IOException {
    jar =
        new PluginJar(folder, "scored")
            .type("Discs", "class %s extends example.games.OthelloVariant {}")
            .type("Seeds", "class %s extends example.games.KalahVariant {}")
            .provided("Discs", "Seeds")
            .build();
  }

  /** Returns the lead of {@code player} at the end of best play, by plain minimax. */
  private int minimax(Othello.Discs board, Player player) {
    if (othello.outcome(board).isPresent()) {
      return player == Player.FIRST ? othello.margin(board) : -othello.margin(board);
    }
    int sign = board.toMove() == player ? 1 : -1;
    return sign
        * othello.legalMoves(board).stream()
            .mapToInt(move -> sign * minimax(othello.apply(board, move), player))
            .max()
            .orElseThrow();
  }

  private List<JsonObject> batch(String command, List<Othello.Discs> boards) {
    return Run.of(
            command + " othello --size 4 --margin --threads 1 --json --positions -",
            String.join("\n", boards.stream().map(othello::formatBoard).toList()),
            Map.of("NOUGHTS_PLUGINS", jar.toString()),
            false)
        .assertSucceeds()
        .out()
        .lines()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }

  @Test
  void aBatchHasTheMarginsOfMinimaxUpToTheFinishedGame() {
    List<Othello.Discs> game = new ArrayList<>(List.of(othello.initialBoard()));
    for (Othello.Discs now = game.get(0); othello.outcome(now).isEmpty(); game.add(now)) {
      now = othello.apply(now, othello.legalMoves(now).get(0));
    }
    List<Othello.Discs> boards = game.subList(3, game.size());
    List<JsonObject> solved = batch("solve", boards);
    List<JsonObject> analysed = batch("analyze", boards);
    for (int i = 0; i < boards.size(); i++) {
      Othello.Discs board = boards.get(i);
      assertEquals(minimax(board, board.toMove()), solved.get(i).get("margin").getAsInt());
      assertEquals(solved.get(i).get("margin"), analysed.get(i).get("margin"));
      assertEquals(
          othello.legalMoves(board).stream()
              .map(move -> minimax(othello.apply(board, move), board.toMove()))
              .toList(),
          analysed.get(i).getAsJsonArray("moves").asList().stream()
              .map(JsonElement::getAsJsonObject)
              .map(move -> move.get("margin").getAsInt())
              .toList());
    }
  }

  @Test
  void theTextAndThePictureShowMarginsOnlyOnRequest() throws IOException {
    Path svg = folder.resolve("kalah.svg");
    String[] parts = {"L-8", "W+4", "final margin", "Margin: +4 for Player 1"};
    run("analyze --margin --lines 1 --svg " + svg + KALAH, jar)
        .assertSucceeds(parts)
        .assertSucceeds("proved: wins by 4");
    String picture = Files.readString(svg);
    List.of(parts).forEach(part -> assertTrue(picture.contains(part), part));
    run("solve --margin" + KALAH, jar).assertSucceeds("Margin: +4 for Player 1\nBest move: 2\n");
    assertFalse(run("analyze" + KALAH, jar).assertSucceeds("W8").out().contains("argin"));
  }

  @Test
  void aMarginThatIsNotProvedIsNotGiven() {
    run("solve othello --margin --time 10ms", jar).assertSucceeds("Margin: not proved");
    run("solve othello --margin --time 10ms --json", jar).assertSucceeds("\"margin\":null");
  }

  @Test
  void aGameWithoutAScoreIsRefusedOnceEvenInABatch() {
    String refusal = "Cannot use --margin with tictactoe: This game has no score";
    Run.of("solve tictactoe --margin").assertFails(2, refusal);
    Run batch =
        Run.of("analyze tictactoe --margin --json --positions -", "X../.../...\n".repeat(2));
    batch.assertFails(2, refusal);
    assertEquals("", batch.out());
    assertEquals(1, batch.err().lines().count());
  }
}
