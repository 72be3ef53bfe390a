package dev.noughts.cli.command;

import dev.noughts.cli.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games in which O's position is lost, but 2,2-2,3 would make a position appear a third time. */
class HistoryTest {
  private static final String PLAY = "play morris --second human --position OOX/..O/X.X@X";
  private static final String THERE_AND_BACK = "3,1-2,1\n2,3-2,2\n2,1-3,1\n";
  private static final String TWICE = THERE_AND_BACK + "2,2-2,3\n" + THERE_AND_BACK;

  @TempDir private Path folder;

  @Test
  void aHintSeesTheDrawOnlyOnceItIsThere() {
    Run.of(PLAY, THERE_AND_BACK + "hint\nquit\n").assertSucceeds("Hint: 1,1-2,1 (loses in 8)");
    Run.of(PLAY, TWICE + "hint\nquit\n").assertSucceeds("Hint: 2,2-2,3 (holds the draw)");
  }

  @Test
  void theComputerTakesTheDraw() {
    Path file = folder.resolve("game");
    Run.of(PLAY + " --save " + file, TWICE + "quit\n").assertSucceeds();
    Run.of("resume " + file + " --second best").assertSucceeds("plays 2,2-2,3", "Tie!");
  }

  @Test
  void aReviewMarksTheMovesThatAllowAndMissTheDraw() {
    Path file = folder.resolve("game");
    Run.of(PLAY + " --save " + file, TWICE + "1,1-2,1\nquit\n").assertSucceeds();
    Run.of("review " + file + " --threads 1")
        .assertSucceeds(
            "7. Player 1  2,1-3,1  ?? turns a win into a draw",
            "8. Player 2  1,1-2,1  ?? turns a draw into a loss; 2,2-2,3 holds the draw");
    Run.of("review " + file + " --threads 0").assertFails(2, "from 1 to 256");
  }
}
