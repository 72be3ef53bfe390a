package dev.noughts.cli.command;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Book;
import dev.noughts.ai.LimitException;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.BookOptions;
import dev.noughts.cli.options.ComputerOptions;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make an opening book with which 'best' never lets a game slip, or merge books.",
    footer = {
      "",
      "Run it again to go on after Ctrl-C.",
      "",
      "Examples:",
      "  noughts book connect-four --rows 5 --out five.book --time 100ms",
      "  noughts book connect-four --rows 5 --out all.book --merge five.book --merge more.book"
    })
final class BookCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Mixin private GameChoice game = new GameChoice();

  @Option(names = "--position", paramLabel = "P", description = "Start from this position.")
  private @Nullable String position;

  // Not required as such, since picocli would go on asking for it when a plug-in takes the name.
  @Option(names = "--out", paramLabel = "FILE", description = "The book to make, or to add to.")
  private @Nullable Path out;

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "The time in which a move must be provable with the book (default: 2s).")
  private Duration time = ComputerOptions.DEFAULT_TIME;

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "Also solve every position of up to N plies in full, with its distance.")
  private @Nullable Integer plies;

  @Option(
      names = "--merge",
      paramLabel = "FILE",
      description = "Add this book's entries, and search nothing; may be repeated.")
  private List<Path> merged = new ArrayList<>();

  @Mixin private ThreadsOption threads = new ThreadsOption();

  BookCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    if (out == null) {
      throw Failure.badInput("Name the book with --out FILE");
    } else if (time.compareTo(Duration.ofDays(1)) > 0) {
      throw Failure.badInput("--time must be at most a day");
    } else if (plies != null && (plies < 0 || plies > 8)) {
      throw Failure.badInput("--plies must be from 0 to 8, not " + plies);
    }
    return write(game.start(position), out);
  }

  private <B extends Board, M extends Move> int write(GameRecord<B, M> blank, Path file) {
    B start = GameChoice.position(blank.rules(), position);
    Solver.Builder<B, M> solver = Solver.builder(blank.rules()).withoutBook();
    threads.count().ifPresent(solver::threads);
    List<Book<B, M>> others =
        merged.stream().map(it -> BookOptions.read(it, catalog, blank)).toList();
    try (LongRun run = new LongRun(io);
        Book<B, M> book = BookOptions.keep(file, blank)) {
      int before = book.size();
      for (int i = 0; i < others.size(); i++) {
        try {
          book.addAll(others.get(i));
        } catch (IllegalArgumentException e) {
          throw Failure.badInput(merged.get(i) + ": " + e.getMessage());
        }
      }
      boolean finished = true;
      try {
        if (others.isEmpty()) {
          solver.onProgress(progress -> show(progress, book, run));
          solver.build().fill(book, start, time, plies == null ? 0 : plies + 1);
        }
      } catch (LimitException e) {
        if (!run.isStopped()) {
          throw e;
        }
        finished = false;
      }
      run.clear();
      io.out()
          .printf(
              "%s has %s, %,d of them new%s%n",
              file,
              Words.entries(book.size()),
              book.size() - before,
              finished ? "" : ". It is not finished; the same command goes on with it");
      return finished ? 0 : Failure.FAILED;
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    } catch (UncheckedIOException e) {
      throw Failure.cannotWrite(file, requireNonNull(e.getCause()));
    }
  }

  private static void show(Progress progress, Book<?, ?> book, LongRun run) {
    run.show(
        progress.estimatedFraction(),
        () ->
            "of level %s; %s, %s s"
                .formatted(
                    progress.depth(), Words.entries(book.size()), progress.elapsed().toSeconds()));
  }
}
