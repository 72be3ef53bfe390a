package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code solve --proof}, {@code verify} and {@code count}, and a game that may repeat. */
class WholeGameCommandsTest {
  @TempDir private Path folder;

  @Test
  void aProofIsWrittenAndVerified() {
    Path file = folder.resolve("t.proof.gz");
    Run.of("solve tictactoe --misere --size 3 --proof " + file)
        .assertSucceeds("to move: draw", " lines in " + file);
    Run.of("verify " + file)
        .assertSucceeds(
            "Game: tictactoe --size 3 --misere\n", "a draw for Player 1", "The proof holds");
    assertEquals(
        1, Run.of("solve morris --json --proof " + file).assertSucceeds().out().lines().count());
    Run.of("verify --json " + file)
        .assertSucceeds("{\"valid\":true,\"value\":\"win\",\"game\":\"morris\"");
  }

  @Test
  void aProofThatDoesNotHoldFailsWithItsGap() throws IOException {
    Path file = folder.resolve("t.proof");
    Run.of("solve tictactoe --proof " + file).assertSucceeds();
    Files.writeString(file, Files.readString(file).replace("value draw", "value win"));
    Run run = Run.of("verify " + file + " --json");
    assertEquals(1, run.status());
    assertTrue(
        run.out().startsWith("{\"valid\":false") && run.out().contains("\"gap\":\"after "),
        run.out());
    Files.writeString(file, "noughts 1\n");
    Run.of("verify " + file).assertFails(2, file + ": line 1: This is not a proof");
    Run.of("verify " + folder.resolve("none")).assertFails(2, "No such file");
    Run.of("verify " + Files.write(folder.resolve("t.gz"), new byte[] {0x1f, 0}))
        .assertFails(2, "Not in GZIP format");
  }

  @Test
  void aProofThatIsTooLongIsRefusedAndTheValueIsStillPrinted() throws IOException {
    Path file = Files.writeString(folder.resolve("t.proof"), "noughts-proof 1");
    Run run = Run.of("solve tictactoe --proof-lines 3 --proof " + file);
    run.assertFails(1, "it would pass the limit of 3 lines");
    assertTrue(run.out().contains("to move: draw"), run.out());
    assertEquals("noughts-proof 1", Files.readString(file));
  }

  @Test
  void whatIsSureToFailIsRefusedBeforeSolving() {
    Run.of("solve qubic --proof " + folder).assertFails(2, "It is a folder");
    Run.of("solve qubic --proof " + folder.resolve("no/t")).assertFails(2, "No such folder");
    Run.of("solve qubic --positions - --proof t").assertFails(2, "A proof is of one position");
    Run.of("solve qubic --proof-lines 9").assertFails(2, "needs --proof");
    Run.of("solve qubic --proof t --proof-lines 5000001").assertFails(2, "from 0 to 5000000");
    Run.of("count qubic --depth 1001").assertFails(2, "from 0 to 1,000");
  }

  @Test
  void counts() {
    Run.of("count ultimate --depth 2 --json").assertSucceeds("{\"depth\":2,\"sequences\":720}\n");
    Run.of("count tictactoe --json")
        .assertSucceeds("{\"positions\":5478,\"upToSymmetry\":765,\"games\":255168,");
    Run.of("count tictactoe").assertSucceeds("5,478", "won by Player 2", "77,904");
    Run.of("count tictactoe --position x../.../... --depth 2").assertSucceeds("length 2: 56");
    assertFalse(
        Run.of("count morris --json").assertSucceeds("\"positions\":5390").out().contains("games"));
  }

  @Test
  void aThirdAppearanceEndsAGameWhichIsSavedSo() {
    Path file = folder.resolve("m.noughts");
    Run.of(
            "play morris --second human --position XO./OXO/X..@X --save " + file,
            "3,1-3,2\n1,2-1,3\n3,2-3,1\n1,3-1,2\n".repeat(2))
        .assertSucceeds("appeared three times.\n", "Tie!");
    Run.of("review " + file).assertSucceeds(" by repetition", "Tie!");
  }

  @Test
  void aFlagThatIsSetToFalseIsNamedSo() {
    Path file = folder.resolve("t.proof");
    Run.of("solve tictactoe --size 2 --misere=false --proof " + file).assertSucceeds("win in 3");
    Run.of("verify " + file).assertSucceeds("Game: tictactoe --size 2 --misere=false\n");
  }

  private Path gomokuProofWithNoLines() throws IOException {
    return Files.writeString(
        folder.resolve("empty.proof"),
        """
        noughts-proof 1
        game gomoku
        position %s
        value win
        symmetry false
        lookahead 9
        strategy
        """
            .formatted(String.join("/", Collections.nCopies(15, ".".repeat(15)))));
  }

  @Test
  @Tag("slow")
  void aProofThatTakesTooMuchWorkIsRefused() throws IOException {
    Run.of("verify " + gomokuProofWithNoLines()).assertFails(2, "limit of 5,000,000 positions");
  }

  @Test
  void anInterruptedCheckGivesNoVerdict() throws IOException {
    Path file = gomokuProofWithNoLines();
    Thread.currentThread().interrupt();
    try {
      Run run = Run.of("verify " + file);
      run.assertFails(1, "interrupted");
      assertEquals("", run.out());
    } finally {
      assertTrue(Thread.interrupted());
    }
  }
}
