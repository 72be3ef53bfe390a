package dev.noughts.ai.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.entries.Entry;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.Subject;
import dev.noughts.core.internal.WriteLock;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A book's file, locked for appending. Each entry is one write, so a killed process can tear only
 * the last. It is no {@code FileChannel}, which the interrupt that ends a search would close.
 */
public final class BookFile<B extends Board, M extends Move> implements Closeable {
  private static final long MAX_BYTES = 500_000_000;

  /** A book with the game that it names. */
  public record Named<B extends Board, M extends Move>(
      Settings settings, BookContent<B, M> content) {}

  private final WriteLock lock;
  private final RandomAccessFile file;
  private final Entries<B, M> entries;
  private long end;

  private BookFile(WriteLock lock, Path path, Entries<B, M> entries) throws IOException {
    this.lock = lock;
    this.entries = entries;
    file = new RandomAccessFile(path.toFile(), "rw");
    end = file.length();
    entries.writeTo(this::append);
  }

  /** Reads a book, which another process may be adding to. */
  public static Named<?, ?> read(Path path, Iterable<? extends Variant> variants)
      throws IOException {
    try (InputStream in = open(path)) {
      LineReader lines = LineReader.of(in);
      Header header = Header.read(FileKind.BOOK, lines);
      GameRecord<?, ?> game = header.game(variants);
      return new Named<>(game.settings(), BookContent.read(header, lines, game.rules()));
    }
  }

  /**
   * Opens or creates a book, and appends to it whatever is added to its entries from now on. A file
   * that is refused stays as it is.
   */
  public static <B extends Board, M extends Move> BookFile<B, M> keep(
      Path path, GameRecord<B, M> game) throws IOException {
    WriteLock lock = WriteLock.on(path, "Another solver is adding to this book");
    try {
      BookContent<B, M> content = resume(path, game);
      content.test();
      if (!content.fingerprinted() || !content.endsCleanly()) {
        rewrite(path, game, content.entries());
      }
      return new BookFile<>(lock, path, content.entries());
    } catch (IOException | RuntimeException | Error e) {
      lock.close();
      throw e;
    }
  }

  private static <B extends Board, M extends Move> BookContent<B, M> resume(
      Path path, GameRecord<B, M> game) throws IOException {
    if (!Files.exists(path) || (Files.isRegularFile(path) && Files.size(path) == 0)) {
      return BookContent.empty(game.rules());
    }
    try (InputStream in = open(path)) {
      LineReader lines = LineReader.of(in);
      Header header = Header.read(FileKind.BOOK, lines);
      header.expect(Subject.of(game));
      return BookContent.read(header, lines, game.rules());
    }
  }

  private static InputStream open(Path path) throws IOException {
    if (!Files.isRegularFile(path.toRealPath())) {
      throw new FileSystemException(path.toString(), null, "A book must be a regular file");
    } else if (Files.size(path) > MAX_BYTES) {
      throw new NotationException("The file is over 500 MB, too large for a book");
    }
    return Files.newInputStream(path);
  }

  private static <B extends Board, M extends Move> void rewrite(
      Path path, GameRecord<B, M> game, Entries<B, M> entries) throws IOException {
    AtomicFile.write(
        path,
        FileKind.BOOK,
        out -> {
          out.write(BookContent.header(game).getBytes(UTF_8));
          for (Entry<B, M> entry : entries.all()) {
            out.write(lineOf(entries, entry));
          }
        });
  }

  private static <B extends Board, M extends Move> byte[] lineOf(
      Entries<B, M> entries, Entry<B, M> entry) {
    return (BookText.format(entries.rules(), entry) + "\n").getBytes(UTF_8);
  }

  public Entries<B, M> entries() {
    return entries;
  }

  /** After a failed write the next one starts at the same place, and so covers what was torn. */
  private synchronized void append(Entry<B, M> entry) {
    try {
      byte[] bytes = lineOf(entries, entry);
      if (end + bytes.length > MAX_BYTES) {
        throw new IOException("The book has reached its limit of 500 MB");
      }
      file.seek(end);
      file.write(bytes);
      end += bytes.length;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (lock;
        file) {
      if (file.getFD().valid()) {
        file.getFD().sync();
      }
    }
  }
}
