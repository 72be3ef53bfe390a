package dev.noughts.cli.command;

import com.google.errorprone.annotations.FormatMethod;
import dev.noughts.ai.Model;
import dev.noughts.ai.PairTally;
import dev.noughts.ai.Trainer;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.ModelOption;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.MatchReport;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.internal.WriteLock;
import dev.noughts.variants.opening.Swap2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Learn to judge a game's positions by self-play, and save that as a model.",
    footer = {
      "",
      "The file holds the best model so far, as short matches tell. Run it again to train further.",
      "",
      "Examples:",
      "  noughts train connect-four --cols 9 --out nine.model --time 2min",
      "  noughts play connect-four --cols 9 --second trained:nine.model"
    })
final class TrainCommand implements IntSupplier {
  private final Io io;

  @Mixin private GameChoice game = new GameChoice();

  // Not required as such, since picocli would go on asking for it when a plug-in takes the name.
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "The model to make, or to go on from.")
  private @Nullable Path out;

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "The whole training time, as in 90 or 10min (default: 5min).")
  private @Nullable Duration time;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Play so many games instead, which with --seed and --threads repeats exactly.")
  private @Nullable Integer games;

  @Option(names = "--seed", paramLabel = "N", description = "Decides all that is left to chance.")
  private long seed = new Random().nextLong();

  @Option(
      names = "--network",
      paramLabel = "KIND",
      description = "conv or nnue (default: conv for a game of many moves with only a grid).")
  private Model.@Nullable Kind network;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  /** What the file holds, as its {@link Model#positionsLearnt}. */
  private long saved;

  private int tests;

  TrainCommand(Io io) {
    this.io = io;
  }

  @Override
  @SuppressWarnings("try") // The lock only has to be held.
  public int getAsInt() {
    if (out == null) {
      throw Failure.badInput("Name the model with --out FILE");
    } else if (games != null && time != null) {
      throw Failure.badInput("Give either --time or --games, not both");
    } else if (games != null && games < 1) {
      throw Failure.badInput("--games must be at least 1, not " + games);
    }
    GameRecord<?, ?> blank = Swap2.withoutOpening(game.start(null));
    Failure.unlessWritable(out);
    try (WriteLock unused = WriteLock.on(out, "Another training is writing this model")) {
      return train(blank, out);
    } catch (IOException e) {
      throw Failure.cannotWrite(out, e);
    }
  }

  private <B extends Board, M extends Move> int train(GameRecord<B, M> blank, Path file)
      throws IOException {
    Trainer<B, M> trainer = Trainer.of(blank.rules()).seed(seed);
    threads.count().ifPresent(trainer::threads);
    Optional.ofNullable(network).ifPresent(trainer::network);
    if (time != null) {
      trainer.time(time);
    } else if (games != null) {
      trainer.games(games);
    }
    if (Files.exists(file) && Files.size(file) > 0) {
      Model start = ModelOption.read(file, blank);
      trainer.from(start);
      saved = start.positionsLearnt();
      say("Going on from %s, which has learnt from %,d positions", file, saved);
    }
    if (games != null) {
      say("The seed is %d", seed);
    }
    long before = saved;
    try (LongRun run = new LongRun(io)) {
      trainer.onProgress(report -> show(report, file, blank, run));
      Trainer.Report report = Failure.unlessRefused("", trainer::train);
      run.clear();
      save(report.model(), file, blank);
      if (saved == 0) {
        String span = games == null ? "in that time" : "from so few games";
        throw Failure.of("Nothing was learnt " + span + ", so " + file + " was not written");
      }
      if (saved == before) {
        say("No better model was found, so %s stays as it was", file);
      } else {
        say("%s has learnt from %,d positions", file, saved);
      }
      conclude(report, blank.rules().trainedModelResource().isPresent());
      return 0;
    }
  }

  private void show(Trainer.Report report, Path file, GameRecord<?, ?> blank, LongRun run) {
    if (report.scores().size() > tests) {
      boolean kept = save(report.model(), file, blank);
      run.clear();
      say(
          "%,9d games: the new model scores %.0f%% against the best so far, and is %s",
          report.games(), 100 * report.scores().get(tests++), kept ? "saved" : "not saved");
    }
    run.show(
        OptionalDouble.of(report.fraction()),
        () -> String.format(Locale.ROOT, "%,d games", report.games()));
  }

  /** Returns whether the model was new. */
  private boolean save(Model model, Path file, GameRecord<?, ?> blank) {
    if (model.positionsLearnt() == saved) {
      return false;
    }
    // Ctrl-C must not cut the writing short.
    boolean interrupted = Thread.interrupted();
    try {
      model.write(file, blank);
      saved = model.positionsLearnt();
      return true;
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void conclude(Trainer.Report report, boolean shipsOne) {
    PairTally match = report.match();
    String rival = shipsOne ? "the one that ships with the game" : "the untrained player";
    if (match.tally().games() == 0) {
      say("It has played no match against %s", rival);
      return;
    }
    say("At %d ms a move:", report.moveTime().toMillis());
    io.out().println(MatchReport.of(match, "trained", shipsOne ? "shipped" : "untrained").text());
    if (match.eloLow() > 0) {
      say("The model is stronger than %s.", rival);
    } else {
      String doubt = match.tally().elo() > 0 ? ", as far as this match can tell" : "";
      say("The model is no better than %s%s.", rival, doubt);
    }
  }

  @FormatMethod
  private void say(String format, Object... values) {
    io.out().println(String.format(Locale.ROOT, format, values));
  }
}
