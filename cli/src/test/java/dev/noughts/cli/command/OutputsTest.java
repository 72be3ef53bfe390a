package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import com.google.common.collect.Iterables;
import dev.noughts.cli.Run;
import dev.noughts.core.internal.WriteLock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every output replaces only an empty file or one of its own kind. */
class OutputsTest {
  private static final List<String> WRITERS =
      List.of(
          "solve morris --proof ",
          "analyze morris --svg ",
          "solve morris --keep ",
          "train morris --games 12 --threads 1 --out ",
          "play morris --save ");

  @TempDir private Path folder;

  @Test
  void noKindOfFileReplacesAnother() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String writer : WRITERS) {
      files.add(Files.createFile(folder.resolve("file" + files.size())));
      Run.of(writer + Iterables.getLast(files), "quit\n").assertSucceeds();
    }
    files.add(Files.writeString(folder.resolve("notes"), "noughts and crosses\n"));
    for (int kind = 0; kind < files.size(); kind++) {
      byte[] content = Files.readAllBytes(files.get(kind));
      for (int writer = 0; writer < WRITERS.size(); writer++) {
        if (writer != kind) {
          Run.of(WRITERS.get(writer) + files.get(kind), "quit\n")
              .assertFails(2, files.get(kind).toString());
          assertArrayEquals(content, Files.readAllBytes(files.get(kind)));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "solve morris --proof, a.proof",
    "solve morris --proof, a.gz",
    "analyze morris --svg, a.svg"
  })
  void aFileOfTheSameKindIsReplaced(String command, String name) {
    Run.of(command + " " + folder.resolve(name)).assertSucceeds();
    Run.of(command + " " + folder.resolve(name)).assertSucceeds(name);
  }

  @Test
  void aProofDoesNotReplaceTheBookOfItsOwnCommand() {
    Path file = folder.resolve("k");
    Run.of("solve morris --keep %s --proof %s".formatted(file, file))
        .assertFails(2, "It holds a book");
  }

  @Test
  void aTrainingThatLearnsNothingNamesItsOwnLimit() {
    Run.of("train tictactoe --size 1 --games 5 --out " + folder.resolve("model"))
        .assertFails(1, "from so few games");
  }

  @Test
  void onlyOneTrainingWritesAModel() throws IOException {
    Path file = folder.resolve("same.model");
    WriteLock running = WriteLock.on(file, "");
    try (running) {
      Run.of("train morris --games 12 --out " + file).assertFails(1, "Another training");
    }
  }
}
