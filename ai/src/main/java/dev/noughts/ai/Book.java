package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Suppliers;
import dev.noughts.ai.book.BookFile;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Subject;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A file of the proved results of one game that cost the most to find. It serves as an opening
 * book, and lets a long solve go on after a restart. Threads may share it.
 *
 * <p>A book holds a fingerprint of how its rules behave, and is refused if they have changed. One
 * of format 1 has none, so it is tested by a few seconds of search before its first use. Beyond
 * that a {@linkplain Solver.Builder#book solver that uses a book} trusts it; {@link Solver#check}
 * proves it afresh.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Book<B extends Board, M extends Move> implements Closeable {
  private final Settings settings;
  private final Entries<B, M> entries;
  private final Optional<BookFile<B, M>> file;

  /** The entries, once it is clear that a solver may rely on them. */
  private final Supplier<Entries<B, M>> tested;

  private Book(
      Settings settings, Entries<B, M> entries, Runnable test, Optional<BookFile<B, M>> file) {
    this.settings = settings;
    this.entries = entries;
    this.file = file;
    tested =
        Suppliers.memoize(
            () -> {
              test.run();
              return entries;
            });
  }

  /**
   * Reads the book of one of {@code variants} as it is now. It need not be closed. A last entry
   * that a crash has torn is left out; CRLF, blank lines and a byte-order mark make no difference.
   *
   * @throws NotationException with the line and the cause, if the file is damaged otherwise,
   *     contradicts itself or has a newer version; or if it is over 500 MB, or the game's rules
   *     have changed since it was written
   * @throws LimitException if it does not fit in the {@linkplain Solver.Builder#memoryLimit default
   *     budget}
   */
  public static Book<?, ?> read(Path file, Iterable<? extends Variant> variants)
      throws IOException {
    try {
      return of(BookFile.read(file, variants));
    } catch (TooLarge e) {
      throw tooLarge(e);
    }
  }

  private static <B extends Board, M extends Move> Book<B, M> of(BookFile.Named<B, M> read) {
    return new Book<>(
        read.settings(), read.content().entries(), read.content()::test, Optional.empty());
  }

  static LimitException tooLarge(TooLarge cause) {
    return new LimitException("The book is too large: " + cause.getMessage());
  }

  /**
   * Opens a book to add to, and creates it if it is not there. Each entry is written as it comes.
   * Until it is closed no other process can keep results in this file, though any can read it. A
   * book of an older format is tested, and then written again in the present one.
   *
   * @param game gives the variant, its options and the rules; its moves do not matter
   * @throws NotationException as {@link #read} does, or if the book is of another game. The file
   *     then stays as it is
   * @throws IOException also if the book is in use
   */
  public static <B extends Board, M extends Move> Book<B, M> keep(Path file, GameRecord<B, M> game)
      throws IOException {
    try {
      BookFile<B, M> locked = BookFile.keep(file, game);
      return new Book<>(game.settings(), locked.entries(), () -> {}, Optional.of(locked));
    } catch (TooLarge e) {
      throw tooLarge(e);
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
    Subject.of(game).expect(FileKind.BOOK, subject());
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
    subject().expect(FileKind.BOOK, other.subject());
    try {
      keptEntries().addAll(other.testedEntries().all());
    } catch (TooLarge e) {
      throw tooLarge(e);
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

  Entries<B, M> testedEntries() {
    return tested.get();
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
