package dev.noughts.cli.session;

import dev.noughts.ai.Book;
import dev.noughts.ai.Model;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.internal.Subject;
import dev.noughts.variants.opening.Swap2;
import java.util.List;
import java.util.Optional;

/**
 * The books and the model that the computer may use.
 *
 * @param shipped whether the books that ship with a game are among them
 */
public record BooksAndModel(List<Book<?, ?>> books, boolean shipped, Optional<Trained> trained) {
  public static final BooksAndModel USUAL = new BooksAndModel(List.of(), true);

  record Trained(Model model, Subject game) {}

  public BooksAndModel(List<Book<?, ?>> books, boolean shipped) {
    this(books, shipped, Optional.empty());
  }

  public BooksAndModel with(Model model, GameRecord<?, ?> game) {
    return new BooksAndModel(books, shipped, Optional.of(new Trained(model, subjectOf(game))));
  }

  /** A model knows stones, and serves whatever opening places them. */
  private static Subject subjectOf(GameRecord<?, ?> game) {
    return Subject.of(Swap2.withoutOpening(game));
  }

  /** Returns a builder for a solver that has the books and the model of this game. */
  public <B extends Board, M extends Move> Solver.Builder<B, M> solver(GameRecord<B, M> game) {
    Solver.Builder<B, M> builder = Solver.builder(game.rules());
    books.stream().filter(book -> book.isFor(game)).forEach(book -> builder.book(book.as(game)));
    trained
        .filter(it -> it.game.isSameAs(subjectOf(game)))
        .ifPresent(it -> builder.model(it.model));
    return shipped ? builder : builder.withoutBook();
  }
}
