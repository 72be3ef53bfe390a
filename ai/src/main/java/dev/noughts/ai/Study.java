package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Answers a designer's questions about a game: whether it is solved, how fair, drawn, long and wide
 * it is at several {@link Level}s, how much skill matters, and which moves are good. Immutable.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Study<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final long seed;
  private final int threads;
  private final Optional<Model> model;

  private Study(Rules<B, M> rules, long seed, int threads, Optional<Model> model) {
    this.rules = rules;
    this.seed = seed;
    this.threads = threads;
    this.model = model;
  }

  /** Returns a study from seed 0, with a thread for each processor. */
  public static <B extends Board, M extends Move> Study<B, M> of(Rules<B, M> rules) {
    return new Study<>(
        checkNotNull(rules), 0, Runtime.getRuntime().availableProcessors(), Optional.empty());
  }

  /**
   * Returns this study with another seed for its random choices. How many games are played still
   * depends on the clock.
   */
  public Study<B, M> withSeed(long other) {
    return new Study<>(rules, other, threads, model);
  }

  /** Returns this study with from 1 to 256 threads. */
  public Study<B, M> withThreads(int count) {
    checkArgument(1 <= count && count <= 256, "Threads must be from 1 to 256, not %s", count);
    return new Study<>(rules, seed, count, model);
  }

  /** Returns this study with a model in place of the game's estimate. */
  public Study<B, M> withModel(Model trained) {
    return new Study<>(rules, seed, threads, Optional.of(trained));
  }

  /** Runs the study; see {@link #run(Duration, IntConsumer)}. */
  public StudyReport<M> run(Duration time) {
    return run(time, games -> {});
  }

  /**
   * Runs the study for this long, or until it has all the games that it wants. A thread interrupt
   * ends it early with what it has found; the interrupt flag stays set.
   *
   * @param listener is told the number of games so far, on the calling thread, about ten times a
   *     second
   * @throws IllegalArgumentException unless the time is positive and the game has a first move
   */
  public StudyReport<M> run(Duration time, IntConsumer listener) {
    checkArgument(time.compareTo(Duration.ZERO) > 0, "The time must be positive");
    checkArgument(
        rules.outcome(rules.initialBoard()).isEmpty(), "The game is over before its first move");
    Solver.Builder<B, M> solver = Solver.builder(rules).threads(1);
    model.ifPresent(solver::model);
    return new StudyRun<>(rules, solver.build(), time, threads, seed).run(listener);
  }
}
