package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.book.BookFile;
import dev.noughts.ai.book.BookReader;
import dev.noughts.ai.book.BookText;
import dev.noughts.ai.book.Entries;
import dev.noughts.ai.file.Subject;
import dev.noughts.ai.file.TextLines;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file of the proved results of one game that cost the most to find. It serves as an opening
 * book, and lets a long solve go on after a restart. Threads may share it.
 *
 * <p>A {@linkplain Solver.Builder#book solver that uses a book} trusts it; {@link Solver#check}
 * proves it afresh.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Book<B extends Board, M extends Move> implements Closeable {
  private final Settings settings;
  private final Entries<B, M> entries;
  private final Optional<BookFile> file;

  private Book(Settings settings, Entries<B, M> entries, Optional<BookFile> file) {
    this.settings = settings;
    this.entries = entries;
    this.file = file;
  }

  /**
   * Reads the book of one of {@code variants} as it is now. It need not be closed. A last entry
   * that a crash has torn is left out; CRLF, blank lines and a byte-order mark make no difference.
   *
   * @throws NotationException with the line and the cause, if the file is damaged otherwise,
   *     contradicts itself or has a newer version; or if it is over 500 MB
   */
  public static Book<?, ?> read(Path file, Iterable<? extends Variant> variants)
      throws IOException {
    TextLines lines = new TextLines(BookFile.read(file));
    Settings settings = BookText.HEADER.read(lines, variants);
    return new Book<>(
        settings,
        new BookReader(lines).entries(GameRecord.start(settings).rules()),
        Optional.empty());
  }

  /**
   * Opens a book to add to, and creates it if it is not there. Each entry is written as it comes.
   * Until it is closed no other process can keep results in this file, though any can read it.
   *
   * @param game gives the variant, its options and the rules; its moves do not matter
   * @throws NotationException as {@link #read} does, or if the book is of another game. The file
   *     then stays as it is
   * @throws IOException also if the book is in use
   */
  public static <B extends Board, M extends Move> Book<B, M> keep(Path file, GameRecord<B, M> game)
      throws IOException {
    BookFile locked = BookFile.lock(file);
    try {
      Entries<B, M> entries = locked.resume(game);
      return new Book<>(game.settings(), entries, Optional.of(locked));
    } catch (IOException | RuntimeException | Error e) {
      locked.close();
      throw e;
    }
  }

  /** Returns whether this book has the variant of {@code game}, and equal options or rules. */
  public boolean isFor(GameRecord<?, ?> game) {
    return subject().isSameAs(Subject.of(game));
  }

  /**
   * Returns this book with the types of {@code game}.
   *
   * @throws IllegalArgumentException unless it {@link #isFor} that game
   */
  @SuppressWarnings("unchecked") // The same game has the same positions and moves.
  public <C extends Board, N extends Move> Book<C, N> as(GameRecord<C, N> game) {
    BookText.HEADER.checkSame(subject(), Subject.of(game));
    return (Book<C, N>) this;
  }

  /** Returns the variant and its options. */
  public Settings settings() {
    return settings;
  }

  /** Returns the rules that the settings choose. */
  public NotatedRules<B, M> rules() {
    return entries.rules();
  }

  /** Returns the number of entries. */
  public int size() {
    return entries.size();
  }

  /**
   * Adds whatever another book knows and this one does not.
   *
   * @throws IllegalArgumentException if the other book is of another game, or if the two contradict
   *     each other. Nothing is added then
   * @throws IllegalStateException unless this book was opened by {@link #keep}
   */
  public void addAll(Book<B, M> other) throws IOException {
    BookText.HEADER.checkSame(other.subject(), subject());
    try {
      keptEntries().addAll(other.entries.all());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private Subject subject() {
    return new Subject(settings, rules());
  }

  Entries<B, M> entries() {
    return entries;
  }

  boolean isKept() {
    return file.isPresent();
  }

  Entries<B, M> keptEntries() {
    checkState(isKept(), "This book was opened only for reading");
    return entries;
  }

  /** Writes a kept book through to the disk, and lets others keep results in it. */
  @Override
  public void close() throws IOException {
    if (file.isPresent()) {
      file.get().close();
    }
  }

  @Override
  public String toString() {
    return "Book of " + settings + ", " + size() + " entries";
  }
}
