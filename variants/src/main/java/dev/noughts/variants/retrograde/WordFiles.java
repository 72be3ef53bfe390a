package dev.noughts.variants.retrograde;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.ByteStreams;
import dev.noughts.core.internal.WriteLock;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * A folder of arrays of words, which one sweep at a time may use. A file has the words, low byte
 * first, and then a CRC-32C of its name and of them. It appears whole or not at all.
 */
final class WordFiles implements Closeable {
  private static final int BUFFER_WORDS = 1 << 15;

  private final Path folder;
  private final WriteLock lock;

  WordFiles(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    lock = WriteLock.on(folder, "Another solve is using " + folder);
  }

  boolean has(String name) {
    return Files.exists(folder.resolve(name));
  }

  /** Returns the size of all the files. */
  long bytes() throws IOException {
    return files().stream().mapToLong(file -> file.toFile().length()).sum();
  }

  /** Writes the first {@code count} words, and returns once they would survive a power cut. */
  void write(String name, long[] words, int count) throws IOException {
    Path partial = folder.resolve("partial");
    CRC32C checksum = checksumOf(name);
    try (FileChannel file = FileChannel.open(partial, CREATE, TRUNCATE_EXISTING, WRITE)) {
      byte[] bytes = new byte[Math.min(count + 1, BUFFER_WORDS) * Long.BYTES];
      ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      for (int done = 0; done < count; done += BUFFER_WORDS) {
        int length = Math.min(BUFFER_WORDS, count - done);
        buffer.clear().limit(length * Long.BYTES).asLongBuffer().put(words, done, length);
        checksum.update(bytes, 0, buffer.limit());
        writeAll(buffer, file);
      }
      writeAll(buffer.clear().putLong(checksum.getValue()).flip(), file);
      file.force(false);
    }
    Files.move(partial, folder.resolve(name), ATOMIC_MOVE);
  }

  /** Reads the {@code count} words of a file into the start of an array, and returns that. */
  long[] read(String name, long[] words, int count) throws IOException {
    Path path = folder.resolve(name);
    if (path.toFile().length() != (count + 1L) * Long.BYTES) {
      throw lost(name, has(name) ? "damaged" : "missing");
    }
    CRC32C checksum = checksumOf(name);
    try (var file = Files.newInputStream(path)) {
      byte[] bytes = new byte[Math.min(count + 1, BUFFER_WORDS) * Long.BYTES];
      ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      for (int done = 0; done < count; done += BUFFER_WORDS) {
        int length = Math.min(BUFFER_WORDS, count - done);
        ByteStreams.readFully(file, bytes, 0, length * Long.BYTES);
        checksum.update(bytes, 0, length * Long.BYTES);
        buffer.asLongBuffer().get(words, done, length);
      }
      ByteStreams.readFully(file, bytes, 0, Long.BYTES);
      if (buffer.getLong() != checksum.getValue()) {
        throw lost(name, "damaged");
      }
    }
    return words;
  }

  void delete(String name) throws IOException {
    Files.deleteIfExists(folder.resolve(name));
  }

  /** Deletes the folder with all its files, and closes it. */
  void deleteAll() throws IOException {
    for (Path file : files()) {
      Files.delete(file);
    }
    Files.delete(folder);
    close();
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private IOException lost(String name, String how) {
    return new IOException(
        "%s is %s, and what it was made from is gone. Delete %s to start again"
            .formatted(folder.resolve(name), how, folder));
  }

  private static CRC32C checksumOf(String name) {
    CRC32C checksum = new CRC32C();
    checksum.update(name.getBytes(UTF_8));
    return checksum;
  }

  private static void writeAll(ByteBuffer bytes, FileChannel file) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
  }
}
