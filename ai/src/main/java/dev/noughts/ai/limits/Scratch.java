package dev.noughts.ai.limits;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder in which a solver's oracle may work, and the room that this has been granted. */
public final class Scratch {
  /** What work on disk needs. */
  public record Room(long heapBytes, long diskBytes) {}

  final Path folder;

  private volatile boolean used;

  public Scratch(Path folder) {
    this.folder = folder;
  }

  /** Returns whether any work has been done here. */
  public boolean wasUsed() {
    return used;
  }

  /** Books the room, or throws {@link TooLarge}. */
  void reserve(Room room, Memory.Account memory) {
    long free = freeBytes();
    if (room.diskBytes > free) {
      throw new TooLarge(
          "it needs %s of disk, and %s has %s free"
              .formatted(TooLarge.inWords(room.diskBytes), folder, TooLarge.inWords(free)));
    }
    if (!memory.hold(room.heapBytes)) {
      throw TooLarge.needing(room.heapBytes, memory.limit());
    }

    used = true;
  }

  private long freeBytes() {
    try {
      return Files.getFileStore(folder).getUsableSpace();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
