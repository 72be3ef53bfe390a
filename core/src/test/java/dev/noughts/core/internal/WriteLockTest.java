package dev.noughts.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.noughts.testing.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteLockTest {
  @TempDir private Path folder;

  /** Says whether another process can have the lock. */
  static final class Rival {
    private Rival() {}

    public static void main(String[] args) {
      try {
        WriteLock.on(Path.of(args[0]), "busy").close();
        System.out.println("free");
      } catch (IOException e) {
        System.out.println("taken");
      }
    }
  }

  @Test
  void aRefusalInThisProcessDoesNotFreeTheLock() throws IOException, InterruptedException {
    Path file = folder.resolve("work");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    WriteLock lock = WriteLock.on(file, "busy");
    assertThrows(IOException.class, () -> WriteLock.on(link, "busy"));
    assertEquals("taken", Jvm.run(List.of(), Rival.class, file.toString()).output());
    lock.close();
    assertEquals("free", Jvm.run(List.of(), Rival.class, file.toString()).output());
    try (Stream<Path> left = Files.list(folder)) {
      assertEquals(List.of(link), left.toList());
    }
  }
}
