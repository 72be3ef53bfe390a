package dev.noughts.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir private Path folder;

  /** Starts to replace a file, says so, and waits to be stopped. */
  static final class StalledWriter {
    public static void main(String[] args) throws IOException {
      AtomicFile.write(
          Path.of(args[0]),
          FileKind.SAVED_GAME,
          out -> {
            System.out.println("writing");
            Uninterruptibles.sleepUninterruptibly(Duration.ofMinutes(1));
          });
    }
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  @Test
  void aNewFileThatFailsHalfwayLeavesNothing() throws IOException {
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[1 << 19]);
          throw new IOException("No space left on device");
        };
    assertThrows(IOException.class, () -> AtomicFile.create(folder.resolve("new"), failing));
    assertThrows(
        IOException.class,
        () -> AtomicFile.write(folder.resolve("new"), FileKind.SAVED_GAME, failing));
    assertEquals(List.of(), files());
  }

  @Test
  void aNameThatIsTakenDuringTheWriteIsNotReplaced() throws IOException {
    Path file = folder.resolve("game");
    assertFalse(AtomicFile.create(file, out -> Files.writeString(file, "theirs")));
    assertEquals("theirs", Files.readString(file));
    assertEquals(List.of(file), files());
  }

  @Test
  void anInterruptedThreadCanStillSaveItsWork() throws IOException {
    Path file = folder.resolve("game");
    Thread.currentThread().interrupt();
    try {
      assertTrue(AtomicFile.create(file, out -> {}));
      AtomicFile.write(file, FileKind.SAVED_GAME, out -> out.write('b'));
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals("b", Files.readString(file));
    assertEquals(List.of(file), files());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSignalDuringAWriteLeavesTheOldFileAndNoDraft() throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("game"), "noughts 1");
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                StalledWriter.class.getName(),
                file.toString())
            .start();
    try {
      assertEquals('w', writer.getInputStream().read());
      assertEquals(2, files().size());
    } finally {
      writer.destroy();
      writer.waitFor();
    }
    assertEquals(List.of(file), files());
    assertEquals("noughts 1", Files.readString(file));
  }
}
