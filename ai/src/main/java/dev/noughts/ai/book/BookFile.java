package dev.noughts.ai.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.ai.file.Subject;
import dev.noughts.ai.file.TextLines;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotationException;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A book's file, locked for appending. Each entry is one write, so a killed process can tear only
 * the last. It is no {@code FileChannel}, which the interrupt that ends a search would close.
 */
public final class BookFile implements Closeable {
  private static final long MAX_BYTES = 500_000_000;

  /** The lock lies past any content, so that on Windows too a book in use can be read. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /** On POSIX, closing any descriptor of a file frees the process's lock, so none is opened. */
  private static final Map<Path, BookFile> OPEN = new HashMap<>();

  private final Path path;
  private final RandomAccessFile file;
  private long end;

  private BookFile(Path path) throws IOException {
    this.path = path;
    file = new RandomAccessFile(path.toFile(), "rw");
  }

  /** Returns the content of a book, which another process may be adding to. */
  public static byte[] read(Path path) throws IOException {
    Path real = regularFile(path);
    synchronized (OPEN) {
      BookFile open = OPEN.get(real);
      return open == null ? Files.readAllBytes(real) : open.content();
    }
  }

  /** Opens or creates a file, unless this or another process is keeping results in it. */
  public static BookFile lock(Path path) throws IOException {
    synchronized (OPEN) {
      if (!Files.exists(path)) {
        Files.write(path, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      }
      Path real = regularFile(path);
      if (!OPEN.containsKey(real)) {
        BookFile book = new BookFile(real);
        if (book.file.getChannel().tryLock(LOCKED_BYTE, 1, /* shared= */ false) != null) {
          OPEN.put(real, book);
          return book;
        }
        book.file.close();
      }
      throw new FileSystemException(path.toString(), null, "Another solver is adding to this book");
    }
  }

  private static Path regularFile(Path path) throws IOException {
    Path real = path.toRealPath();
    if (!Files.isRegularFile(real)) {
      throw new FileSystemException(path.toString(), null, "A book must be a regular file");
    } else if (Files.size(real) > MAX_BYTES) {
      throw new NotationException("The file is over 500 MB, too large for a book");
    }
    return real;
  }

  /**
   * Reads the book, and appends to it whatever is added to its entries from now on. A file that is
   * refused stays as it is.
   */
  public <B extends Board, M extends Move> Entries<B, M> resume(GameRecord<B, M> game)
      throws IOException {
    byte[] content = content();
    byte[] header = BookText.HEADER.format(game.settings()).getBytes(UTF_8);
    if (Arrays.mismatch(content, header) == content.length) {
      // The file is new, or a crash has torn its header.
      append(header);
      content = header;
    }
    TextLines lines = new TextLines(content);
    BookText.HEADER.expect(lines, Subject.of(game));
    BookReader reader = new BookReader(lines);
    Entries<B, M> entries = reader.entries(game.rules());
    end = reader.intactBytes();
    file.setLength(end);
    if (content[reader.intactBytes() - 1] != '\n') {
      append(new byte[] {'\n'});
    }
    entries.writeTo(entry -> appendLine(BookText.format(entries.rules(), entry)));
    return entries;
  }

  private synchronized byte[] content() throws IOException {
    byte[] content = new byte[Math.toIntExact(file.length())];
    file.seek(0);
    file.readFully(content);
    return content;
  }

  private void appendLine(String line) {
    try {
      byte[] bytes = (line + "\n").getBytes(UTF_8);
      if (end + bytes.length > MAX_BYTES) {
        throw new IOException("The book has reached its limit of 500 MB");
      }
      append(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** After a failed write the next one starts at the same place, and so covers what was torn. */
  private synchronized void append(byte[] bytes) throws IOException {
    file.seek(end);
    file.write(bytes);
    end += bytes.length;
  }

  @Override
  public void close() throws IOException {
    synchronized (OPEN) {
      if (OPEN.remove(path, this)) {
        try (file) {
          file.getFD().sync();
        }
      }
    }
  }
}
