package dev.noughts.ai.limits;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The folder in which a solver's oracle may work, and the room that this has been granted. */
public final class Scratch {
  /** What work on disk needs. */
  public record Room(long heapBytes, long diskBytes) {}

  final Path folder;
  private long heapHeld;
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
              .formatted(inWords(room.diskBytes), folder, inWords(free)));
    }
    // Work that a limit has cut short has left as much garbage as it now asks for.
    if (!memory.hold(room.heapBytes, Math.max(0, room.heapBytes - heapHeld))) {
      long heap = room.heapBytes / 5 * 6;
      throw new TooLarge(
          "it needs %s of memory, which takes a heap of about %s, as with -Xmx%sm"
              .formatted(inWords(room.heapBytes), inWords(heap), (heap >> 20) + 1));
    }
    heapHeld = room.heapBytes;
    used = true;
  }

  private long freeBytes() {
    try {
      return Files.getFileStore(folder).getUsableSpace();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String inWords(long bytes) {
    return bytes < 1e9
        ? String.format(Locale.ROOT, "%.0f MB", Math.ceil(bytes / 1e6))
        : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
  }
}
