package dev.noughts.core.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Writes a file in one step, so that it has either its old content or all of the new. The content
 * goes to a draft in the same folder, which is deleted on a failure and on Ctrl-C.
 */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;
  private static final int BYTES_PER_SYNC = 1 << 18;

  /** Writes all that a file is to hold. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Creates a file, or replaces one that is empty or of this kind. A symbolic link is followed and
   * kept.
   */
  public static void write(Path file, FileKind kind, Content content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "Not a regular file");
    }
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    kind.checkMayReplace(file);
    Path target = followLinks(file);
    try (Draft draft = new Draft(target)) {
      if (Files.exists(target)) {
        // The copy gives the draft the permissions of the old file.
        Files.copy(target, draft.path, StandardCopyOption.COPY_ATTRIBUTES);
      } else {
        Files.createFile(draft.path);
      }
      draft.fill(content);
      Files.move(draft.path, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Creates a file, and returns false instead if its name is taken. */
  public static boolean create(Path file, Content content) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (Draft draft = new Draft(file)) {
      Files.createFile(draft.path);
      draft.fill(content);
      try {
        // Unlike a rename, a hard link never replaces a file that another process has just made.
        Files.createLink(file, draft.path);
      } catch (FileSystemException | UnsupportedOperationException takenOrNoHardLinks) {
        Files.move(draft.path, file);
      }
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    }
  }

  /** Returns where {@code file} leads. Unlike {@code toRealPath}, that need not exist yet. */
  static Path followLinks(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(file.toString(), null, "Too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  /** A temporary file beside the target, since a move is atomic only within one file system. */
  private static final class Draft implements AutoCloseable {
    /** Names are reused because the JVM remembers every path that it must delete on exit. */
    private static final Queue<String> FREE_NAMES = new ConcurrentLinkedQueue<>();

    final Path path;

    Draft(Path target) {
      path =
          target.resolveSibling(
              Objects.requireNonNullElseGet(
                  FREE_NAMES.poll(),
                  () -> ".noughts-" + Long.toHexString(new Random().nextLong())));
      if (path.getFileSystem().equals(FileSystems.getDefault())) {
        // This runs after all shutdown hooks, so a write that one of them waits for can finish.
        path.toFile().deleteOnExit();
      }
    }

    void fill(Content content) throws IOException {
      try (OutputStream out =
          new BufferedOutputStream(
              Files.newOutputStream(
                  path, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC),
              BYTES_PER_SYNC)) {
        content.writeTo(out);
      }
    }

    @Override
    public void close() throws IOException {
      Files.deleteIfExists(path);
      FREE_NAMES.add(path.getFileName().toString());
    }
  }
}
