package dev.noughts.cli.session;

import dev.noughts.ai.Book;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import java.util.List;

/**
 * The books that the computer may use.
 *
 * @param shipped whether those that ship with a game are among them
 */
public record Shelf(List<Book<?, ?>> books, boolean shipped) {
  public static final Shelf USUAL = new Shelf(List.of(), true);

  /** Returns a builder for a solver that has the books of this game. */
  public <B extends Board, M extends Move> Solver.Builder<B, M> solver(GameRecord<B, M> game) {
    Solver.Builder<B, M> builder = Solver.builder(game.rules());
    books.stream().filter(book -> book.isFor(game)).forEach(book -> builder.book(book.as(game)));
    return shipped ? builder : builder.withoutBook();
  }
}
