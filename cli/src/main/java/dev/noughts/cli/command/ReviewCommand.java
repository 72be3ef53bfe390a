package dev.noughts.cli.command;

import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.ComputerOptions;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.SavedGame;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Review;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.variants.records.GameFile;
import java.time.Duration;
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
  @Mixin private GameChoice game = GameChoice.asOption();

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "Time for a position, as in 2, 2s or 500ms (default: 2s).")
  private Duration time = ComputerOptions.DEFAULT_TIME;

  @Option(names = "--list", description = "List the games of the file, and review none.")
  private boolean list;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  ReviewCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    if (list) {
      GameFile file = saved.open(catalog);
      for (int i = 0; i < file.size(); i++) {
        io.out().println((i + 1) + ". " + file.title(i));
      }
    } else {
      review(saved.read(catalog, game.ifNamed(), io));
    }
    return 0;
  }

  private <B extends Board, M extends Move> void review(GameRecord<B, M> record) {
    NotatedRules<B, M> rules = record.rules();
    Solver.Builder<B, M> solver = Solver.builder(rules).timeLimit(time);
    threads.count().ifPresent(solver::threads);
    for (Player player : Player.values()) {
      record.name(player).ifPresent(name -> io.out().println(Words.of(player) + ": " + name));
    }
    new Review<>(rules, solver.build(), Advice.EVERY_LESSON)
        .run(record.game(), 0, remark -> remark.lines().forEach(io.out()::println));
    rules.render(record.game().board()).lines().forEach(io.out()::println);
    io.out()
        .println(
            record
                .game()
                .outcome()
                .map(Words::of)
                .or(() -> record.ending().map(Words::of))
                .orElse("The game is not finished."));
  }
}
