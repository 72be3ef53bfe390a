package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.Resources;
import dev.noughts.cli.Run;
import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Variant;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGamesTest {
  @TempDir private Path folder;

  /** Copies a file that a release wrote. These never change: every later release must open them. */
  private Path released(String name) throws IOException {
    return Files.write(
        folder.resolve(name),
        Resources.toByteArray(getClass().getResource("/dev/noughts/cli/" + name)));
  }

  private Path versionOne() throws IOException {
    return released("version-1.noughts");
  }

  @Test
  void aVersionTwoFileOpensWhole() throws IOException {
    Path file = released("version-2.noughts");
    assertEquals(
        Files.readString(file), GameRecord.read(file, ServiceLoader.load(Variant.class)).format());
    Run.of("convert " + file + " --to sgf")
        .assertSucceeds("RU[Standard]PB[Renée #1]AB[aa]PW[可能]AW[bb]\n;B[ee]\n;W[fd]\n;B[df])");
  }

  @Test
  void aVersionThreeFileOpensWholeAndKeepsAllThroughAMove() throws IOException {
    Path file = released("version-3.noughts");
    assertEquals(
        Files.readString(file), GameRecord.read(file, ServiceLoader.load(Variant.class)).format());
    Run.of("resume " + file + " --second human", "a1\nquit\n").assertSucceeds();
    Run.of("convert " + file + " --to sgf")
        .assertSucceeds(
            "DT[2026-12-31]", "C[The centre.]", "RE[W+R]", "LB[ee:#1]", "B[df]", "B[ai]");
  }

  @Test
  void aGameIsPickedFromSeveralAndItsResultIsTold() throws IOException {
    Path file = Files.writeString(folder.resolve("two"), "(;B[aa])(;SZ[5]PB[Ann]RE[B+T];B[cc])");
    Run.of("review " + file + " --list").assertSucceeds("2. Ann v ?, B+T, 1 move");
    Run.of("review " + file + " --number 2 --time 10ms")
        .assertSucceeds("Player 2 runs out of time. Player 1 wins!");
    Run.of("review " + file + " --number 3").assertFails(2, "from 1 to 2");
  }

  @Test
  void aListOfMovesNeedsItsGame() throws IOException {
    Path file = Files.writeString(folder.resolve("moves"), "1. 2,2 1,1\r\n2. 4,4\r\n");
    Run.of("convert " + file + " --to noughts").assertFails(2, "--game");
    Run.of("convert " + file + " --game tictactoe --to noughts").assertFails(2, "Move 3, '4,4'");
    Run.of("convert " + file + " --game tictactoe --size 4 --to noughts")
        .assertSucceeds("move 2,2\nmove 1,1\nmove 4,4");
  }

  @Test
  void aVersionOneProofStillHolds() throws IOException {
    Run.of("verify " + released("version-1.proof"))
        .assertSucceeds("tictactoe --size 6 --line 4", "a win for Player 1", "The proof holds");
  }

  @Test
  void aFileThatIsNotUtf8IsRefusedAndLeftAlone() throws IOException {
    String saved = Files.readString(released("version-2.noughts")).replace("可能", "Bo");
    for (String text : List.of(saved, "# Renée\nnoughts 1\n")) {
      byte[] bytes = text.getBytes(Charset.forName("windows-1252"));
      Path file = Files.write(folder.resolve("game"), bytes);
      Run.of("resume " + file, "a2\nquit\n").assertFails(2, "not UTF-8");
      Run.of("play gomoku --save " + file).assertFails(2, "is not this game's");
      assertThrows(
          NotationException.class, () -> GameRecord.read(file, ServiceLoader.load(Variant.class)));
      assertArrayEquals(bytes, Files.readAllBytes(file));
    }
  }

  @Test
  void aVersionOneFileOpensWhole() throws IOException {
    Path file = versionOne();
    assertEquals(
        Files.readString(file), GameRecord.read(file, ServiceLoader.load(Variant.class)).format());
    Run.of("resume " + file + " --second human", "quit\n")
        .assertSucceeds("X...\nX..X\nO..O\nPlayer 2's turn");
  }

  @Test
  void aGameIsSavedMoveByMoveAndCarriesOn() throws IOException {
    Path file = folder.resolve("game");
    Run.of("play nim --heaps 2 --second human --save " + file, "2 1\n")
        .assertFails(1, "input ended");
    Run.of("resume " + file, "1 1\nundo\nundo\n1 1\n2 2\n").assertSucceeds("Player 2 Wins!");
    assertTrue(
        Files.readString(file).endsWith("position 1-2a\nmove 1,1\nmove 2,2\n"),
        Files.readString(file));
  }

  @Test
  void anotherFileIsNeverReplaced() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes"), "mine");
    Path other = versionOne();
    String before = Files.readString(other);
    Run.of("play tictactoe --save " + notes).assertFails(2, "is not this game's");
    Run.of("play tictactoe --save " + other).assertFails(2, "is not this game's");
    Path own = folder.resolve("own");
    Run run =
        Run.of(
                "play tictactoe",
                "save %s\nsave %s\n2 2\nSAVE %s\nquit\n".formatted(notes, own, own))
            .assertSucceeds("Error: Cannot save to " + notes);
    assertEquals(2, run.out().lines().filter(line -> line.equals("Saved to " + own)).count());
    assertEquals("mine", Files.readString(notes));
    assertEquals(before, Files.readString(other));
  }

  @Test
  void aFailedSaveIsReportedAndTheGameGoesOn() {
    Run run =
        Run.of("play nim --heaps 1 --save " + folder.resolve("no/game"), "1 1\n")
            .assertSucceeds("Player 1 Wins!");
    assertTrue(run.err().contains("No such file or folder"), run.err());
  }

  @Test
  void reviewMarksTheMovesThatChangedTheOutcome() throws IOException {
    Path file = folder.resolve("game");
    Run.of("play tictactoe --second human --save " + file, "1 1\n1 2\n2 2\nquit\n")
        .assertSucceeds();
    Run.of("review " + file)
        .assertSucceeds(
            "1. Player 1  1,1\n",
            "2. Player 2  1,2  ?? turns a draw into a loss; 2,2 holds the draw\n",
            "3. Player 1  2,2\n",
            "not finished");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      noughts 1   | noughts 4     | line 1: Format version 4 needs a newer Noughts
      second best | second wizard | line 8: Unknown player
      move 2,4    | move 2,1      | line 12: That square is taken
      """)
  void aDamagedFileIsRefusedWithTheLine(String good, String bad, String message)
      throws IOException {
    Path file = versionOne();
    Files.writeString(file, Files.readString(file).replace(good, bad));
    Run.of("resume " + file).assertFails(2, message);
  }

  /** Returns a named pipe that gives {@code text} to its first reader. */
  private Path pipeOf(String text) throws IOException, InterruptedException {
    Path pipe = Files.createTempDirectory(folder, "pipe").resolve("game");
    new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
    new ProcessBuilder("sh", "-c", "printf %s \"$0\" >\"$1\"", text, pipe.toString()).start();
    return pipe;
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // A second read hangs.
  void aPipeIsReadOnceAndNeverWritten() throws IOException, InterruptedException {
    String text = Files.readString(versionOne());
    Run.of("review " + pipeOf(text)).assertSucceeds("3. Player 1  2,4");
    Run.of("resume " + pipeOf(text.replace("best", "wizard")))
        .assertFails(2, "line 8: Unknown player");
    assertEquals(
        "", Run.of("resume " + pipeOf(text) + " --second human", "quit\n").assertSucceeds().err());
  }
}
