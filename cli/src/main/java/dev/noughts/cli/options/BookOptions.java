package dev.noughts.cli.options;

import dev.noughts.ai.Book;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.BooksAndModel;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The books that a command's solver reads. */
public final class BookOptions {
  @Option(
      names = "--book",
      paramLabel = "FILE",
      description = "Use the proved results in this book; may be repeated.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--no-book", description = "Use none of the books that ship with the game.")
  private boolean noBook;

  /** Reads the books, which may be of any games. */
  public BooksAndModel booksAndModel(Catalog catalog) {
    return new BooksAndModel(
        files.stream().<Book<?, ?>>map(file -> tested(file, read(file, catalog))).toList(),
        !noBook);
  }

  /** Reads the books, and refuses one that is of another game. */
  public BooksAndModel booksAndModel(Catalog catalog, GameRecord<?, ?> game) {
    return new BooksAndModel(
        files.stream().<Book<?, ?>>map(file -> tested(file, read(file, catalog, game))).toList(),
        !noBook);
  }

  /**
   * A game builds its solver later and on another thread, and a refusal must come before it starts.
   */
  private static <B extends Board, M extends Move> Book<B, M> tested(Path file, Book<B, M> book) {
    var unused =
        Failure.unlessRefused(
            file + ": ", Solver.builder(book.rules()).withoutBook().book(book)::build);
    return book;
  }

  public static Book<?, ?> read(Path file, Catalog catalog) {
    try {
      return Book.read(file, catalog.all());
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    }
  }

  public static <B extends Board, M extends Move> Book<B, M> read(
      Path file, Catalog catalog, GameRecord<B, M> game) {
    Book<?, ?> book = read(file, catalog);
    return Failure.unlessRefused(file + ": ", () -> book.as(game));
  }

  /** Opens a book to add to. */
  public static <B extends Board, M extends Move> Book<B, M> keep(
      Path file, GameRecord<B, M> game) {
    return keep(file, () -> Book.keep(file, game));
  }

  /** A step in opening a book. */
  public interface Opening<T> {
    T open() throws IOException;
  }

  /** Runs a step in opening a book to add to, and turns its refusal into a failure. */
  public static <T> T keep(Path file, Opening<T> step) {
    Failure.unlessWritable(file);
    try {
      return step.open();
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    }
  }
}
