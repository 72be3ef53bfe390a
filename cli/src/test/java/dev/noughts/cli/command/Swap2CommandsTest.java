package dev.noughts.cli.command;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Swap2CommandsTest {
  @Test
  void aGameSavedInItsOpeningResumesAndConvertsWithTheSidesRight(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("game");
    Run.of(
            "play renju --opening Swap2 --second human --save " + file,
            "h8\ni9\nc3\nd4\ntwo\nd4\nquit\n")
        .assertSucceeds(
            "Error: Choose first. Player 2: take X, take O or add two",
            "Player 2 places X, stone 5 of 5");
    Run.of("resume " + file, "e5\no\nf6\nquit\n").assertSucceeds("Player 1 is O, Player 2 is X");
    Files.writeString(file, Files.readString(file).replace("second human", "second best"));
    Run.of("convert " + file + " --to psq")
        .assertSucceeds(
            "15x15, 5:0, 0\n8,8,0\n9,7,0\n3,13,0\n4,12,0\n5,11,0\n6,10,0\n-1\n-1,Renju");
  }

  @Test
  void theStepsTakeAChoiceByAnyNameAndHelpNamesTheOpening() {
    Run.of(
            "play gomoku --opening swap2 --position h8h9j10 --second human --ui steps",
            "Swap\nhelp\nquit\n")
        .assertSucceeds("Player 1 is O, Player 2 is X", "places three stones");
  }

  @Test
  void aMatchPlaysTheOpeningAndAnUnknownOneIsRefused() {
    Run.of(
            "match gomoku --size 9 --opening swap2 --first medium --second random --games 2 --swap --seed 1 --time 1h")
        .assertSucceeds("first (medium) won 2");
    Run.of("play gomoku --opening pro").assertFails(2, "opening must be swap2 or pie, not 'pro'");
  }
}
