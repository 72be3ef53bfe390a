package dev.noughts.cli.session;

import dev.noughts.ai.Model;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * How the computer plays.
 *
 * @param time the limit for one move
 * @param seed decides among equal moves
 * @param threads the number of search threads, if the user has set it
 * @param valuesTime the limit for the longest search of the values of a position's moves
 * @param reviewTime the limit for each position of a review
 * @param memory the bytes that one solver may hold, if it must share the heap with others
 */
public record Computer(
    Duration time,
    long seed,
    OptionalInt threads,
    Duration valuesTime,
    Duration reviewTime,
    OptionalLong memory,
    BooksAndModel booksAndModel) {
  public Computer(Duration time, long seed, OptionalInt threads, BooksAndModel booksAndModel) {
    this(time, seed, threads, time, time, OptionalLong.empty(), booksAndModel);
  }

  public Computer(Duration time, long seed) {
    this(time, seed, OptionalInt.empty(), BooksAndModel.USUAL);
  }

  public <B extends Board, M extends Move> Solver<B, M> solver(GameRecord<B, M> game) {
    return solver(game, progress -> {});
  }

  <B extends Board, M extends Move> Solver<B, M> solver(
      GameRecord<B, M> game, Consumer<Progress> listener) {
    Solver.Builder<B, M> builder = booksAndModel.solver(game).timeLimit(time).onProgress(listener);
    threads.ifPresent(builder::threads);
    memory.ifPresent(builder::memoryLimit);
    return builder.build();
  }

  /** Returns the computer in one seat, which must not be a person's. */
  public <B extends Board, M extends Move> Strategy<B, M> strategy(
      NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, Seat seat, Player player) {
    return seat.source().strategy(rules, solver, 2 * seed + (player == Player.FIRST ? 0 : 1));
  }

  Computer withTime(Duration limit) {
    return new Computer(limit, seed, threads, valuesTime, reviewTime, memory, booksAndModel);
  }

  public Computer withMemory(long bytes) {
    return new Computer(
        time, seed, threads, valuesTime, reviewTime, OptionalLong.of(bytes), booksAndModel);
  }

  public Computer withModel(Model model, GameRecord<?, ?> game) {
    return new Computer(
        time, seed, threads, valuesTime, reviewTime, memory, booksAndModel.with(model, game));
  }

  public Computer withoutBooksOrModel() {
    return new Computer(
        time,
        seed,
        threads,
        valuesTime,
        reviewTime,
        memory,
        new BooksAndModel(List.of(), booksAndModel.shipped()));
  }

  /** Returns the computer for the next game, with a new seed. */
  Computer next() {
    return new Computer(time, seed + 1, threads, valuesTime, reviewTime, memory, booksAndModel);
  }
}
