package dev.noughts.cli.session;

import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * How the computer plays.
 *
 * @param time the limit for one move
 * @param seed decides among equal moves
 * @param threads the number of search threads, if the user has set it
 */
public record Computer(Duration time, long seed, OptionalInt threads) {
  public Computer(Duration time, long seed) {
    this(time, seed, OptionalInt.empty());
  }

  public <B extends Board, M extends Move> Solver<B, M> solver(Rules<B, M> rules) {
    return solver(rules, progress -> {});
  }

  <B extends Board, M extends Move> Solver<B, M> solver(
      Rules<B, M> rules, Consumer<Progress> listener) {
    Solver.Builder<B, M> builder = Solver.builder(rules).timeLimit(time).onProgress(listener);
    threads.ifPresent(builder::threads);
    return builder.build();
  }

  /** Returns the computer in one seat, which must not be a person's. */
  public <B extends Board, M extends Move> Strategy<B, M> strategy(
      NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, Seat seat, Player player) {
    return seat.source().strategy(rules, solver, 2 * seed + (player == Player.FIRST ? 0 : 1));
  }

  /** Returns the computer for the next game, with a new seed. */
  Computer next() {
    return new Computer(time, seed + 1, threads);
  }
}
