package dev.noughts.cli.session;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The person or program that makes one side's moves. Its {@code toString} is the word for it in a
 * saved game.
 */
public final class Seat {
  public static final Seat HUMAN = new Seat("human", null);
  public static final Seat RANDOM = builtIn("random", Level.RANDOM::strategy);
  public static final Seat EASY = builtIn("easy", Level.EASY::strategy);
  public static final Seat MEDIUM = builtIn("medium", Level.MEDIUM::strategy);
  public static final Seat HARD = builtIn("hard", Level.HARD::strategy);
  public static final Seat BEST = builtIn("best", Level.BEST::strategy);

  public static final List<Seat> BUILT_IN =
      List.of(HUMAN, RANDOM, EASY, MEDIUM, HARD, BEST, builtIn("mcts", Strategy::monteCarlo));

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

  private Seat(String word, @Nullable Source source) {
    this.word = word;
    this.source = source;
  }

  public static Seat guest(String word, Source source) {
    return new Seat(word, source);
  }

  private static Seat builtIn(String word, StrategyFactory factory) {
    return new Seat(
        word,
        new Source() {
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
        });
  }

  /** Returns the built-in seat that is called {@code word}. */
  public static Optional<Seat> named(String word) {
    return BUILT_IN.stream().filter(seat -> seat.word.equalsIgnoreCase(word)).findFirst();
  }

  Source source() {
    return requireNonNull(source, "A person has no strategy");
  }

  @Override
  public String toString() {
    return word;
  }
}
