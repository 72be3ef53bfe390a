package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Proves the values of a game's positions and finds their best moves.
 *
 * <p>A solver remembers what it has proved, so keep one for a whole game. Threads may share it, and
 * their calls take turns. A limit or a {@linkplain Thread#interrupt() thread interrupt} ends a call
 * within about 50 ms with the best move so far; the interrupt flag stays set.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Solver<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Limits limits;
  private final boolean distance;
  private final Consumer<Progress> listener;
  private final Searches<B, M> searches;

  private Solver(Builder<B, M> builder) {
    rules = builder.rules;
    limits = new Limits(builder.nanos, builder.nodes, builder.bytes, builder.threads, builder.book);
    distance = builder.distance;
    listener = builder.listener;
    searches = new Searches<>(rules, limits);
  }

  /** Returns a solver with no limit on time or nodes. */
  public static <B extends Board, M extends Move> Solver<B, M> of(Rules<B, M> rules) {
    return builder(rules).build();
  }

  /** Returns a builder for a solver with limits or a listener. */
  public static <B extends Board, M extends Move> Builder<B, M> builder(Rules<B, M> rules) {
    return new Builder<>(rules);
  }

  /**
   * Returns the value of {@code board} for the side to move, and a best move.
   *
   * @throws EndlessGameException if the search meets a repeated position or passes 1,000 plies
   */
  public synchronized Solution<M> solve(B board) {
    return judge(newMeter(), Judge.REPORT_NODES).solve(board, searches.moves().ranked(board));
  }

  /**
   * Returns the value of {@code board} and of each of its moves. The limits are for the whole call.
   *
   * @throws EndlessGameException as {@link #solve} does
   */
  public synchronized Analysis<M> analyze(B board) {
    Meter meter = newMeter();
    return new Analyst<>(rules, judge(meter, Judge.REPORT_NODES), meter)
        .analyze(board, searches.moves().ranked(board));
  }

  /** Returns a best move, leaving the choice among equals to {@code random}. */
  synchronized M bestMove(B board, Random random) {
    return judge(newMeter(), Judge.PLAY_NODES)
        .solve(board, searches.moves().varied(board, random))
        .bestMove()
        .orElseThrow();
  }

  /**
   * Returns one of the {@code choices} moves that seem best to who sees only {@code plies} ahead.
   */
  synchronized M shortSightedMove(B board, int plies, int choices, Random random) {
    Meter meter = newMeter();
    List<M> moves = new ArrayList<>(searches.moves().candidates(board));
    Collections.shuffle(moves, random);
    List<M> good = searches.shallowLookahead(meter).goodMoves(board, moves, plies, choices);
    return good.get(random.nextInt(good.size()));
  }

  Rules<B, M> rules() {
    return rules;
  }

  private Meter newMeter() {
    return new Meter(limits, listener);
  }

  private Judge<B, M> judge(Meter meter, long distanceNodes) {
    return new Judge<>(rules, searches, meter, distance ? distanceNodes : 0);
  }

  /**
   * Sets up a {@link Solver}. Not for sharing between threads.
   *
   * @param <B> the game's positions
   * @param <M> the game's moves
   */
  public static final class Builder<B extends Board, M extends Move> {
    private final Rules<B, M> rules;
    private long nanos = Limits.NONE;
    private long nodes = Limits.NONE;
    private long bytes = Limits.NONE;
    private int threads = Runtime.getRuntime().availableProcessors();
    private boolean book = true;
    private boolean distance = true;
    private Consumer<Progress> listener = progress -> {};

    private Builder(Rules<B, M> rules) {
      this.rules = checkNotNull(rules);
    }

    /** Limits the time of each call. */
    public Builder<B, M> timeLimit(Duration limit) {
      checkArgument(limit.compareTo(Duration.ZERO) > 0, "The time must be positive: %s", limit);
      nanos = TimeUnit.NANOSECONDS.convert(limit);
      return this;
    }

    /** Limits the positions that each call searches. On one thread, results are then repeatable. */
    public Builder<B, M> nodeLimit(long limit) {
      checkArgument(limit > 0, "The node limit must be positive: %s", limit);
      nodes = limit;
      return this;
    }

    /**
     * Limits, roughly, the heap for what the solver remembers. Less costs time, never correctness.
     * By default its tables grow to a quarter of the heap, and an oracle may use what is free.
     */
    public Builder<B, M> memoryLimit(long bytes) {
      checkArgument(bytes >= 0, "The memory limit must not be negative: %s", bytes);
      this.bytes = bytes;
      return this;
    }

    /**
     * Sets how many threads, from 1 to 256, a long search may use; by default one for each
     * processor. A game without a cursor, an oracle or sums is searched by the calling thread
     * alone.
     */
    public Builder<B, M> threads(int count) {
      checkArgument(1 <= count && count <= 256, "Threads must be from 1 to 256, not %s", count);
      threads = count;
      return this;
    }

    /** Uses no stored answers, such as an opening book. */
    public Builder<B, M> withoutBook() {
      book = false;
      return this;
    }

    /** Proves values alone, which is often much faster than proving {@link Solution#plies} too. */
    public Builder<B, M> withoutDistance() {
      distance = false;
      return this;
    }

    /** Reports to {@code listener}, on the calling thread, about ten times a second. */
    public Builder<B, M> onProgress(Consumer<Progress> listener) {
      this.listener = checkNotNull(listener);
      return this;
    }

    /** Returns a new solver that knows nothing yet. */
    public Solver<B, M> build() {
      return new Solver<>(this);
    }
  }
}
