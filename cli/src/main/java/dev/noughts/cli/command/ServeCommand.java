package dev.noughts.cli.command;

import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.BookOptions;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.ModelOption;
import dev.noughts.cli.options.SavedGame;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.web.Bookmarks;
import dev.noughts.cli.web.WebServer;
import dev.noughts.core.GameRecord;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Play, analyse, review and learn on a board in the browser.",
    footer = {
      "",
      "Examples:",
      "  noughts serve",
      "  noughts serve gomoku --size 9",
      "  noughts serve evening.noughts"
    })
final class ServeCommand implements IntSupplier {
  /** The values of a position's moves are sought this long, or until the person moves on. */
  private static final Duration VALUES_TIME = Duration.ofSeconds(30);

  private final Io io;
  private final Catalog catalog;

  @Mixin private GameChoice game = GameChoice.orFile();

  // Bookmarks hold the port, so the default is fixed.
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on; 0 takes a free one (default: 6684).")
  private int port = 6684;

  @Option(names = "--no-open", description = "Print the address, and do not open a browser.")
  private boolean noOpen;

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "Time for a move, as in 2, 2s or 500ms (default: 1s).")
  private Duration time = Duration.ofSeconds(1);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes the choice among equal moves repeatable.")
  private long seed = new Random().nextLong();

  @Option(names = "--number", paramLabel = "N", description = SavedGame.NUMBER)
  private @Nullable Integer number;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private BookOptions books = new BookOptions();

  @Mixin private ModelOption model = new ModelOption();

  ServeCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    if (port < 0 || port > 65_535) {
      throw Failure.badInput("The port must be from 0 to 65535, not " + port);
    }
    Computer computer =
        new Computer(
            time,
            seed,
            threads.count(),
            VALUES_TIME,
            time.dividedBy(2),
            OptionalLong.empty(),
            model.addTo(books.booksAndModel(catalog), catalog));
    Optional<String> start = game.word().map(word -> addressOf(word, computer));
    try (WebServer server = new WebServer(port, catalog, computer)) {
      URI page = URI.create(server.home() + start.map(it -> "#" + it).orElse(""));
      io.out().println(page);
      io.err().println("Press Ctrl-C to stop.");
      if (!noOpen) {
        browse(page);
      }
      new CountDownLatch(1).await();
    } catch (IOException e) {
      throw Failure.of(
          "Cannot listen on port %s: %s. Choose another with --port, or a free one with --port 0"
              .formatted(port, e.getMessage()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  private String addressOf(String word, Computer computer) {
    if (catalog.find(word).isPresent()) {
      return Bookmarks.of(game.start(null).settings());
    } else if (word.matches("[\\w-]+") && !new File(word).exists()) {
      throw Failure.badInput(Choices.unknown("game", word, catalog.names()));
    }
    GameRecord<?, ?> file = SavedGame.at(Path.of(word), number).read(catalog, Optional.empty(), io);
    return Failure.unlessRefused(word + ": ", () -> new Bookmarks(catalog, computer).of(file));
  }

  private void browse(URI page) {
    try {
      Desktop.getDesktop().browse(page);
    } catch (IOException | UnsupportedOperationException | LinkageError | AWTError e) {
      io.complain("Cannot open a browser here; open the address yourself");
    }
  }
}
