package dev.noughts.cli.command;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Book;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.BookOptions;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.ModelOption;
import dev.noughts.cli.options.PositionLines;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.JsonReport;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Report;
import dev.noughts.cli.report.TextReport;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code solve} and {@code analyze} share: where the positions come from, and the limits. */
abstract class PositionsCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;
  private boolean answered;
  private @Nullable Book<?, ?> kept;

  @Mixin private GameChoice game = new GameChoice();

  @Option(
      names = "--position",
      paramLabel = "P",
      description = "The position (default: the start).")
  private @Nullable String position;

  @Option(
      names = "--positions",
      paramLabel = "FILE",
      description = "A file with a position on each line; - is standard input.")
  private @Nullable Path positions;

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "Time for a position, as in 2, 2s or 500ms (default: no limit).")
  private @Nullable Duration time;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private BookOptions books = new BookOptions();

  @Mixin private ModelOption model = new ModelOption();

  @Option(
      names = "--keep",
      paramLabel = "FILE",
      description =
          "Use this book if it is there, and add to it, so that a stopped solve can go on.")
  private @Nullable Path keep;

  @Option(
      names = "--scratch",
      paramLabel = "FOLDER",
      description = "Let a method that is too large for memory work here, and resume from here.")
  private @Nullable Path scratch;

  @Option(
      names = "--no-distance",
      description = "Prove values without the moves to the end; often much faster.")
  private boolean noDistance;

  @Option(names = "--margin", description = "Also prove the final lead, in a game with a score.")
  private boolean margin;

  @Option(names = "--json", description = "Print one JSON object for each position.")
  private boolean json;

  PositionsCommand(Io io, Catalog catalog) {
    this.catalog = catalog;
    this.io = io;
  }

  /** Works on one position, and returns what to report. */
  abstract <B extends Board, M extends Move> Result<B, M> examine(
      GameRecord<B, M> game, Solver<B, M> solver, B board);

  /** Refuses options that do not go together, given whether there is a file of positions. */
  abstract void checkOptions(boolean batch);

  /** Returns how many lines the user has asked for, if any. */
  abstract OptionalInt lines();

  /** Returns how many guesses a terminal shows while the search runs. */
  abstract int guessesInProgress();

  final Report.Extras extras() {
    return new Report.Extras(margin, lines().isPresent());
  }

  /**
   * What has been found of one position.
   *
   * @param followUp runs after the result is printed, as to write a file, and returns a message
   *     about that
   */
  record Result<B extends Board, M extends Move>(
      Consumer<Report<B, M>> print, Supplier<Optional<String>> followUp) {}

  @Override
  public final int getAsInt() {
    if (position != null && positions != null) {
      throw Failure.badInput("Give either --position or --positions, not both");
    }
    checkOptions(positions != null);
    if (scratch != null && Files.isRegularFile(scratch)) {
      throw Failure.badInput("Cannot use " + scratch + ": It is not a folder");
    }
    try {
      try {
        return answerAll();
      } finally {
        if (kept != null) {
          kept.close();
        }
      }
    } catch (IOException e) {
      throw Failure.cannotWrite(requireNonNull(keep), e);
    } catch (UncheckedIOException e) {
      IOException cause = requireNonNull(e.getCause());
      if (scratch != null) {
        String places = scratch + (keep == null ? "" : " or " + keep);
        throw Failure.of("Cannot use " + places + ": " + Failure.reason(cause));
      }
      throw keep == null ? e : Failure.cannotWrite(keep, cause);
    }
  }

  private int answerAll() {
    try (LongRun run = new LongRun(io)) {
      if (positions == null) {
        new GameSolver<>(game.start(position), run).answer(position);
        return 0;
      }
      Batch batch = new Batch(run);
      if (positions.toString().equals("-")) {
        return batch.answerAll(io.in());
      }
      try (InputStream file = Files.newInputStream(positions)) {
        return batch.answerAll(LineReader.ofFile(file));
      }
    } catch (IOException e) {
      throw Failure.cannotRead(requireNonNull(positions), e);
    }
  }

  /** Answers the positions of a file. Consecutive positions of one size share a solver. */
  private final class Batch {
    private final LongRun run;
    private final Settings given;
    private @Nullable GameSolver<?, ?> current;

    Batch(LongRun run) {
      this.run = run;
      given = Failure.unlessRefused("", game::settings);
    }

    int answerAll(LineReader in) throws IOException {
      PositionLines lines = new PositionLines(in, Long.MAX_VALUE);
      int status = 0;
      try {
        for (Optional<String> line = lines.next();
            line.isPresent();
            line = run.isStopped() ? Optional.empty() : lines.next()) {
          status = answer(line.get(), lines.number()) ? status : Failure.BAD_INPUT;
        }
      } catch (LineReader.TooLongException e) {
        refuse("", lines.number(), e);
        return Failure.BAD_INPUT;
      }
      return status;
    }

    private boolean answer(String text, long line) {
      Runnable answer;
      try {
        Settings settings = given.variant().settingsToFit(text, given);
        if (current == null || !current.game.settings().equals(settings)) {
          // Conflicting options end the command, and are not blamed on this line.
          GameRecord<?, ?> blank =
              settings.equals(given) ? game.start(null) : GameRecord.start(settings);
          current = new GameSolver<>(blank, run);
        }
        answer = current.read(text);
      } catch (IllegalArgumentException e) {
        refuse(text, line, e);
        return false;
      }
      answer.run();
      return true;
    }

    private void refuse(String text, long line, Exception cause) {
      String message = "line " + line + ": " + cause.getMessage();
      if (json) {
        JsonReport.error(io.out(), text, message);
      } else {
        io.complain(message);
      }
    }
  }

  /** One game's solver and report. */
  private final class GameSolver<B extends Board, M extends Move> {
    private final GameRecord<B, M> game;
    private final LongRun run;
    private final Solver<B, M> solver;
    private final Report<B, M> report;

    GameSolver(GameRecord<B, M> game, LongRun run) {
      this.game = game;
      this.run = run;
      Solver.Builder<B, M> builder =
          model
              .addTo(books.booksAndModel(catalog, game), game)
              .solver(game)
              .onProgress(progress -> run.show(progress, game.rules(), guessesInProgress()));
      Optional.ofNullable(time).ifPresent(builder::timeLimit);
      threads.count().ifPresent(builder::threads);
      Optional.ofNullable(scratch).ifPresent(builder::scratch);
      if (noDistance) {
        builder.withoutDistance();
      }
      if (margin) {
        String name = game.settings().variant().name();
        Failure.unlessRefused("Cannot use --margin with " + name + ": ", builder::withMargin);
      }
      lines().ifPresent(builder::lines);
      if (keep != null) {
        Book<?, ?> book = kept == null ? BookOptions.keep(keep, game) : kept;
        kept = book;
        // The book may have just taken the name of another output.
        checkOptions(positions != null);
        builder.book(Failure.unlessRefused(keep + ": ", () -> book.as(game)));
      }
      solver = Failure.unlessRefused("", builder::build);
      report =
          json
              ? new JsonReport<>(game.rules(), io.out())
              : new TextReport<>(game.rules(), io, extras());
    }

    /** Parses a line of a batch, and returns the task that solves and prints it. */
    Runnable read(String text) {
      B board = game.rules().parseBoard(text);
      return () -> answer(board);
    }

    void answer(@Nullable String typed) {
      answer(GameChoice.position(game.rules(), typed));
    }

    private void answer(B board) {
      Result<B, M> result = examine(game, solver, board);
      run.clear();
      if (answered && !json) {
        io.out().println();
      }
      answered = true;
      result.print.accept(report);
      Optional<String> note = result.followUp.get();
      run.clear();
      note.filter(unused -> !json).ifPresent(io.out()::println);
    }
  }
}
