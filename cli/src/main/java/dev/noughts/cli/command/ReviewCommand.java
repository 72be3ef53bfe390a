package dev.noughts.cli.command;

import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.ComputerOptions;
import dev.noughts.cli.options.SavedGame;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Review;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.variants.records.GameFile;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Replay a saved game, and mark each move that changed its outcome.",
    footer = {"", "Example:", "  noughts review evening.noughts"})
final class ReviewCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Mixin private SavedGame saved = new SavedGame();

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "Time for a position, as in 2, 2s or 500ms (default: 2s).")
  private Duration time = ComputerOptions.DEFAULT_TIME;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  ReviewCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    GameFile file = saved.read(catalog, io);
    review(file.record(), file.resigned());
    return 0;
  }

  private <B extends Board, M extends Move> void review(
      GameRecord<B, M> record, Optional<Player> resigned) {
    NotatedRules<B, M> rules = record.rules();
    Solver.Builder<B, M> solver = Solver.builder(rules).timeLimit(time);
    threads.count().ifPresent(solver::threads);
    for (Player player : Player.values()) {
      record.name(player).ifPresent(name -> io.out().println(Words.of(player) + ": " + name));
    }
    new Review<>(rules, solver.build())
        .run(record.game(), 0, remark -> remark.lines().forEach(io.out()::println));
    rules.render(record.game().board()).lines().forEach(io.out()::println);
    io.out()
        .println(
            record
                .game()
                .outcome()
                .map(Words::of)
                .or(() -> resigned.map(ReviewCommand::resignation))
                .orElse("The game is not finished."));
  }

  private static String resignation(Player loser) {
    return Words.of(loser) + " resigns. " + Words.of(Outcome.winFor(loser.opponent()));
  }
}
