package dev.noughts.cli.session;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The person or program that makes one side's moves. Its {@code toString} is the word for it in a
 * saved game.
 */
public final class Seat {
  public static final Seat HUMAN = new Seat("human", null, null);
  public static final Seat RANDOM = of(Level.RANDOM);

  public static final Seat BEST = of(Level.BEST);

  /** The levels of the dial that have a name too. */
  public static final Map<String, Level> ALIASES =
      ImmutableMap.of("easy", Level.EASY, "medium", Level.MEDIUM, "hard", Level.HARD);

  public static final List<Seat> BUILT_IN =
      Streams.concat(
              Stream.of(HUMAN, RANDOM),
              ALIASES.entrySet().stream().map(it -> of(it.getKey(), it.getValue())),
              Stream.of(BEST, new Seat("mcts", lazily(Strategy::monteCarlo), null)))
          .toList();

  private static final Pattern LEVEL = Pattern.compile("(?i)level[\\s:]*(\\d{1,9})");

  /** Where a seat that is not a person's gets its moves. */
  public interface Source {
    /** The solver belongs to the session, and is built only when it is first needed. */
    <B extends Board, M extends Move> Strategy<B, M> strategy(
        NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, long seed);
  }

  private interface StrategyFactory {
    <B extends Board, M extends Move> Strategy<B, M> strategy(Solver<B, M> solver, long seed);
  }

  private final String word;
  private final @Nullable Source source;
  private final @Nullable Level level;

  private Seat(String word, @Nullable Source source, @Nullable Level level) {
    this.word = word;
    this.source = source;
    this.level = level;
  }

  public static Seat guest(String word, Source source) {
    return new Seat(word, source, null);
  }

  public static Seat of(Level level) {
    return of(level.toString(), level);
  }

  private static Seat of(String word, Level level) {
    return new Seat(word, lazily(level::strategy), level);
  }

  private static Source lazily(StrategyFactory factory) {
    return new Source() {
      @Override
      public <B extends Board, M extends Move> Strategy<B, M> strategy(
          NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, long seed) {
        // A person who moves first need not wait for the solver.
        Supplier<Strategy<B, M>> strategy =
            Suppliers.memoize(() -> factory.strategy(solver.get(), seed));
        return new Strategy<>() {
          @Override
          public M choose(B board) {
            return strategy.get().choose(board);
          }

          @Override
          public M chooseInGame(Game<B, M> game) {
            return strategy.get().chooseInGame(game);
          }
        };
      }
    };
  }

  /** Returns the built-in seat that is called {@code word}, such as "hard" or "level:7". */
  public static Optional<Seat> named(String word) {
    Matcher numbered = LEVEL.matcher(word);
    return numbered.matches()
        ? onDial(Integer.parseInt(numbered.group(1)))
        : BUILT_IN.stream().filter(seat -> seat.word.equalsIgnoreCase(word)).findFirst();
  }

  private static Optional<Seat> onDial(int number) {
    return 1 <= number && number <= Level.HIGHEST
        ? Optional.of(of(Level.of(number)))
        : Optional.empty();
  }

  /** Returns the seat one level up or down from a level of the dial. Above the dial is the best. */
  Optional<Seat> step(boolean up) {
    if (level == null || onDial(level.number()).isEmpty()) {
      return Optional.empty();
    }
    return up && level.number() == Level.HIGHEST
        ? Optional.of(BEST)
        : onDial(level.number() + (up ? 1 : -1));
  }

  /** Returns its name in a sentence, such as "level 7". */
  public String inWords() {
    return word.replace(':', ' ');
  }

  Source source() {
    return requireNonNull(source, "A person has no strategy");
  }

  @Override
  public String toString() {
    return word;
  }
}
