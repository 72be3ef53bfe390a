package dev.noughts.cli.options;

import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.core.GameRecord;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How the computer plays in a game. */
public final class ComputerOptions {
  public static final Duration DEFAULT_TIME = Duration.ofSeconds(2);

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "Time for a move, as in 2, 2s or 500ms (default: 2s).")
  private Duration time = DEFAULT_TIME;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes the choice among equal moves repeatable.")
  private long seed = new Random().nextLong();

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--engine-info",
      paramLabel = "KEY=VALUE",
      description = "An INFO value for outside engines, as in max_node=50000; may be repeated.")
  private Map<String, String> engineInfo = new LinkedHashMap<>();

  @Mixin private BookOptions books = new BookOptions();

  @Mixin private ModelOption model = new ModelOption();

  /** Returns the seats of a game, which also know how the computer plays it. */
  public Seats seats(Catalog catalog, GameRecord<?, ?> game) {
    Computer computer =
        new Computer(
            time, seed, threads.count(), model.addTo(books.booksAndModel(catalog, game), game));
    return new Seats(catalog, game, computer, engineInfo);
  }
}
