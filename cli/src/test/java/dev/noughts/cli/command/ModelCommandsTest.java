package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelCommandsTest {
  /** Written by {@code train morris --games 200 --seed 1 --threads 1}. */
  private static final Path RELEASED =
      Path.of("src/test/resources/dev/noughts/cli/version-1.model");

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void aModelIsTrainedFurtherAndPlayedBy() throws IOException {
    String train = "train connect-four --seed 1 --threads 1 --out ";
    Path plain = folder.resolve("plain");
    Run.of(train + plain + " --games 10")
        .assertSucceeds("against the best so far", "has learnt from", "untrained");
    String first = Files.readString(plain);
    // After fewer games, whether the new model beats the old one is mostly luck.
    Run.of(train + plain + " --games 800").assertSucceeds("Going on from");
    assertNotEquals(first, Files.readString(plain));
    Run.of("match connect-four --time 2ms --games 2 --second easy --first Trained:" + plain)
        .assertSucceeds("2 games: first (trained)");
  }

  @Test
  void aModelOfVersion1OpensHoweverItWasSavedAndChangesNoValue() throws IOException {
    String text = Files.readString(RELEASED);
    Path resaved =
        Files.writeString(folder.resolve("m"), "\uFEFF" + text.replace("\n", " \r\n\r\n"));
    for (Path file : new Path[] {RELEASED, resaved}) {
      Run.of("solve morris --json --model " + file).assertSucceeds("\"win\",\"plies\":9");
    }
  }

  /**
   * The file was written by {@code train tictactoe --network conv --games 40 --seed 1 --threads 1}.
   */
  @Test
  void aModelOfVersion2OpensAndPlays() throws IOException {
    Path file = Files.copy(RELEASED.resolveSibling("version-2.model"), folder.resolve("m"));
    Run.of("solve tictactoe --json --model " + file).assertSucceeds("\"draw\"");
    Run.of("train tictactoe --network NNUE --out " + file)
        .assertFails(2, "another kind of network");
  }

  @Test
  void aSavedGameAsksForItsModelAgain() {
    Path saved = folder.resolve("game");
    Run.of("play morris --second trained:%s --save %s".formatted(RELEASED, saved), "1,1\nquit\n")
        .assertSucceeds();
    Run.of("resume " + saved).assertFails(2, "--second trained:FILE");
    Run.of("resume %s --second trained:%s".formatted(saved, RELEASED), "quit\n").assertSucceeds();
  }

  @Test
  void aFileThatIsNotThisGamesModelIsRefusedAndLeftAlone() throws IOException {
    String text = Files.readString(RELEASED);
    int middle = text.length() / 2 + (text.charAt(text.length() / 2) == '\n' ? 1 : 0);
    String flipped = text.charAt(middle) == 'A' ? "B" : "A";
    assertRefused("shopping\n", "This is not a model");
    assertRefused(text.replace("model 1", "model 3"), "needs a newer Noughts");
    assertRefused(text.replace("game morris", "game qubic"), "is for qubic, not for morris");
    assertRefused(text.substring(0, middle), "damaged or cut short");
    assertRefused(text.substring(0, middle) + flipped + text.substring(middle + 1), "damaged");
    Path huge = folder.resolve("huge");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(50_000_001);
    }
    Run.of("analyze morris --model " + huge).assertFails(2, "over 50 MB");
    Run.of("play morris --second trained").assertFails(2, "trained:FILE");
    Run.of("train morris").assertFails(2, "--out FILE");
    Run.of("train morris --time 1 --games 1 --out " + huge).assertFails(2, "not both");
  }

  private void assertRefused(String content, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("bad"), content);
    Run.of("train morris --games 1 --out " + file).assertFails(2, cause);
    assertEquals(content, Files.readString(file));
  }

  @Test
  void aSequentialMatchStopsOnceItIsDecided() {
    String match = "match notakto --size 3 --boards 2 --seed 1 --json --sprt 100 ";
    Run.of(match + "--first best --second random").assertSucceeds("\"pairs\":[0,", "\"passed\"");
    Run.of(match + "--first random --second best").assertSucceeds("\"failed\"");
    Run.of(match + "--first best --second best --games 2").assertSucceeds("\"undecided\"");
  }
}
