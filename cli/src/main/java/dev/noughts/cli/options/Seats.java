package dev.noughts.cli.options;

import com.google.common.base.Ascii;
import dev.noughts.ai.Level;
import dev.noughts.ai.Model;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.ai.StrategyProvider;
import dev.noughts.cli.engine.EngineTerms;
import dev.noughts.cli.engine.OutsideEngine;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.variants.records.FiveRule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns names into seats for one command, and at its end stops the engines that it has run. */
public final class Seats implements AutoCloseable {
  /** The word for an outside engine in a saved game, which never stores its command. */
  static final String ENGINE = "engine";

  /** Likewise for a player with a model of its own, whose file it does not store. */
  static final String TRAINED = "trained";

  /** The players that have a name, for help, completion and advice. */
  public record Names(Catalog catalog) implements Iterable<String> {
    public List<String> list() {
      return Stream.concat(
              Seat.BUILT_IN.stream().map(Seat::toString), catalog.playerNames().stream())
          .distinct()
          .toList();
    }

    /**
     * Returns the player of this name. A plug-in may have used the name before a built-in player
     * did, so plug-ins take precedence.
     */
    public Optional<Seat> find(String word, Computer computer) {
      return catalog
          .findPlayer(word)
          .map(player -> Seat.guest(player.name(), new Plugged(player, computer.time())))
          .or(() -> Seat.named(word));
    }

    public String unknown(String word) {
      return Ascii.toLowerCase(word).startsWith("level")
          ? "A level is from level:1 to level:%d, not '%s'".formatted(Level.HIGHEST, word)
          : Choices.unknown("player", word, list());
    }

    @Override
    public Iterator<String> iterator() {
      return list().iterator();
    }
  }

  private record Plugged(StrategyProvider provider, Duration time) implements Seat.Source {
    @Override
    public <B extends Board, M extends Move> Strategy<B, M> strategy(
        NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, long seed) {
      return provider.strategy(rules, time, seed);
    }
  }

  private final Catalog catalog;
  private final GameRecord<?, ?> game;
  private final Computer computer;
  private final Map<String, String> engineInfo;
  private final List<OutsideEngine> engines = new ArrayList<>();

  Seats(Catalog catalog, GameRecord<?, ?> game, Computer computer, Map<String, String> engineInfo) {
    this.catalog = catalog;
    this.game = game;
    this.computer = computer;
    this.engineInfo = engineInfo;
  }

  public Computer computer() {
    return computer;
  }

  /**
   * Returns the seat that the user typed on the command line. No other method starts an outside
   * engine.
   */
  public Seat typed(String text) {
    String seatName = text.strip();
    String[] parts = seatName.split(":", 2);
    String rest = parts.length > 1 ? parts[1] : "";
    if (parts[0].strip().equalsIgnoreCase(ENGINE)) {
      return engine(rest);
    }
    return named(seatName)
        .orElseGet(
            () -> {
              if (!parts[0].strip().equalsIgnoreCase(TRAINED)) {
                throw Failure.badInput(unknown(seatName));
              }
              return trained(rest.strip());
            });
  }

  /** It has a solver of its own, since guesses with and without a model cannot share a table. */
  private Seat trained(String file) {
    if (file.isEmpty()) {
      throw Failure.badInput("Name the model, as in trained:FILE");
    }
    Model model = ModelOption.read(Path.of(file), game);
    return Seat.guest(
        TRAINED,
        new Seat.Source() {
          @Override
          public <B extends Board, M extends Move> Strategy<B, M> strategy(
              NotatedRules<B, M> rules, Supplier<Solver<B, M>> shared, long seed) {
            @SuppressWarnings("unchecked") // These seats serve one game.
            GameRecord<B, M> typed = (GameRecord<B, M>) game;
            Solver<B, M> own = computer.withModel(model, game).solver(typed);
            return Level.BEST.strategy(own, seed);
          }
        });
  }

  Optional<Seat> named(String word) {
    return new Names(catalog).find(word, computer);
  }

  String unknown(String word) {
    return new Names(catalog).unknown(word);
  }

  /** Refuses {@code --engine-info} if no outside engine plays, since it would do nothing. */
  public void checkInfoIsUsed() {
    if (engines.isEmpty() && !engineInfo.isEmpty()) {
      throw Failure.badInput("--engine-info needs a seat 'engine:COMMAND'");
    }
  }

  private Seat engine(String command) {
    FiveRule rule =
        FiveRule.of(game.rules())
            .orElseThrow(
                () ->
                    Failure.badInput(
                        "An outside engine plays only the built-in game gomoku, or renju"));
    OutsideEngine engine = OutsideEngine.start(command, EngineTerms.of(rule, computer, engineInfo));
    engines.add(engine);
    return Seat.guest(ENGINE, engine);
  }

  @Override
  public void close() {
    engines.forEach(OutsideEngine::close);
  }
}
