package dev.noughts.core.internal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The sole right to write a book, a model or a scratch folder, among all threads and processes. It
 * locks a hidden file beside its subject, which can therefore be read and replaced meanwhile.
 */
public final class WriteLock implements Closeable {
  /**
   * On POSIX, closing any channel of a file frees the process's lock, so no second one is opened.
   */
  private static final Map<Path, WriteLock> HELD = new HashMap<>();

  private final Path file;
  private final FileChannel channel;

  private WriteLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /**
   * Locks a file or a folder, which need not exist yet.
   *
   * @param busy the reason to give if someone else has the lock
   */
  public static WriteLock on(Path subject, String busy) throws IOException {
    Path target = AtomicFile.followLinks(subject);
    Path file =
        target.resolveSibling(".").toRealPath().resolve("." + target.getFileName() + ".lock");
    synchronized (HELD) {
      while (!HELD.containsKey(file)) {
        Optional<Object> before = identity(file);
        FileChannel channel =
            FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(channel)) {
          break;
        } else if (before.isPresent() && before.equals(identity(file))) {
          WriteLock lock = new WriteLock(file, channel);
          HELD.put(file, lock);
          return lock;
        }
        // The last holder may have deleted the file that this channel has open.
        channel.close();
      }
    }
    throw new FileSystemException(subject.toString(), null, busy);
  }

  /** Closes the channel unless it gets the lock. */
  private static boolean tryLock(FileChannel channel) throws IOException {
    boolean locked = false;
    try {
      locked = channel.tryLock() != null;
      return locked;
    } finally {
      if (!locked) {
        channel.close();
      }
    }
  }

  private static Optional<Object> identity(Path file) throws IOException {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(
          Objects.requireNonNullElse(attributes.fileKey(), attributes.creationTime()));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      if (HELD.remove(file, this)) {
        try (channel) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
