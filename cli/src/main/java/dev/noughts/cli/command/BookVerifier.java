package dev.noughts.cli.command;

import com.google.gson.JsonObject;
import dev.noughts.ai.Book;
import dev.noughts.ai.LimitException;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.Optional;

/** What {@code verify} does with a book. */
record BookVerifier(Io io, boolean json) {

  <B extends Board, M extends Move> int verify(Book<B, M> book) {
    Optional<String> error;
    String entries = Words.entries(book.size());
    try (LongRun run = new LongRun(io)) {
      error =
          Solver.builder(book.rules())
              .withoutBook()
              .onProgress(progress -> run.show(progress.estimatedFraction(), "of " + entries))
              .build()
              .check(book);
    } catch (LimitException e) {
      throw Failure.of(e.getMessage() + ", so the book may or may not hold");
    }
    String game = Words.game(book.settings());
    if (json) {
      JsonObject result = new JsonObject();
      result.addProperty("valid", error.isEmpty());
      result.addProperty("game", game);
      result.addProperty("entries", book.size());
      error.ifPresent(it -> result.addProperty("gap", it));
      io.out().println(result);
    } else {
      io.out().println("Game: " + game);
      io.out()
          .println(
              error
                  .map(it -> "The book does not hold: " + it)
                  .orElse("The book holds: " + entries));
    }
    return error.isEmpty() ? 0 : Failure.FAILED;
  }
}
