package dev.noughts.spark;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Book;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.cluster.Frontier;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.BookOptions;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.JsonReport;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Prove the value of a position on a Spark cluster.",
    footer = {"", "Example:", "  spark/run connect-four --keep connect-four.book"})
final class SparkCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Mixin private GameChoice game = new GameChoice();

  @Option(
      names = "--master",
      paramLabel = "URL",
      description = "The cluster (default: that of spark-submit, or else local[*]).")
  private @Nullable String master;

  @Option(
      names = "--position",
      paramLabel = "P",
      description = "The position (default: the start).")
  private @Nullable String position;

  @Option(
      names = "--keep",
      paramLabel = "FILE",
      description = "The book that gets the results, and from which a stopped run goes on.")
  private @Nullable Path keep;

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "The time for which a task runs before it reports (default: 20s).")
  private Duration time = Duration.ofSeconds(20);

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  SparkCommand(Io io, Catalog catalog) {
    this.catalog = catalog;
    this.io = io;
  }

  @Override
  public int getAsInt() {
    if (keep == null) {
      throw Failure.badInput("Name the book for the results with --keep FILE");
    }
    solve(game.start(position), keep);
    return 0;
  }

  private <B extends Board, M extends Move> void solve(GameRecord<B, M> blank, Path file) {
    NotatedRules<B, M> rules = blank.rules();
    B start = GameChoice.position(rules, position);
    if (rules.mayRepeat()) {
      throw Failure.badInput("A game whose positions repeat cannot be split up; use noughts solve");
    }
    long began = System.nanoTime();
    try (Frontier<B, M> frontier =
        BookOptions.keep(file, () -> Frontier.open(file, blank, start))) {
      Cluster.Work work = Cluster.Work.NONE;
      if (!frontier.next(1, 1).isEmpty()) {
        try (Cluster<B, M> cluster = new Cluster<>(master, blank, catalog.sourceFiles(), io)) {
          work = cluster.settle(frontier, time);
        }
      }
      // The book now holds the value and a move that keeps it, so this only looks them up.
      Book<B, M> book = Book.read(file, List.of(blank.settings().variant())).as(blank);
      Solution<M> solution =
          Solver.builder(rules).book(book).withoutBook().withoutDistance().build().solve(start);
      print(rules, start, solution, work, (System.nanoTime() - began) / 1e6);
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    } catch (UncheckedIOException e) {
      throw Failure.cannotWrite(file, requireNonNull(e.getCause()));
    }
  }

  private <B extends Board, M extends Move> void print(
      NotatedRules<B, M> rules, B start, Solution<M> solution, Cluster.Work work, double millis) {
    if (json) {
      Map<String, @Nullable Object> fields = solution.toMap(rules::formatMove);
      fields.put("nodes", work.nodes() + solution.nodes());
      fields.put("millis", millis);
      fields.put("tasks", work.tasks());
      fields.put("taskMillis", work.time().toMillis());
      JsonReport.print(io.out(), rules.formatBoard(start), fields);
    } else {
      io.out().println(Words.verdict(rules, start, solution));
      solution.bestMove().ifPresent(it -> io.out().println("Best move: " + rules.formatMove(it)));
    }
  }
}
