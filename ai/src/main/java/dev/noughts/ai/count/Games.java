package dev.noughts.ai.count;

import com.google.common.collect.Maps;
import dev.noughts.ai.graph.Graph;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts the games from the start of a graph, by adding up each node once all its moves are. */
final class Games<B extends Board> {
  private static final List<Value> RESULTS = List.of(Value.WIN, Value.DRAW, Value.LOSS);

  private final Graph<B, ?> graph;

  /** The games from each node, by how they end for its side to move. */
  private final WideCounters counts;

  private final int[] movesLeft;
  private final Deque<Integer> ready = new ArrayDeque<>();

  private Games(Graph<B, ?> graph, Booking booking) {
    this.graph = graph;
    counts = new WideCounters(RESULTS.size() * graph.size(), booking);
    booking.add((long) Integer.BYTES * graph.size());
    movesLeft = new int[graph.size()];
    Arrays.setAll(movesLeft, graph::moveCount);
  }

  /**
   * Returns the games by their outcome, if {@code mover} starts. Where play can be endless there
   * are none, or unless it {@code mayRepeat} that is a fault.
   */
  static <B extends Board> Map<Outcome, BigInteger> count(
      Graph<B, ?> graph, Player mover, boolean mayRepeat, Booking booking, Meter.Counter counter) {
    Games<B> games = new Games<>(graph, booking);
    games.addUp(counter);
    boolean endless = games.movesLeft[0] > 0;
    if (endless && !mayRepeat) {
      throw EndlessPlay.repeats(graph.board(games.nodeOnACycle()));
    }
    Map<Outcome, BigInteger> totals =
        Maps.toMap(
            List.of(Outcome.values()), end -> games.counts.get(counter(0, end.valueFor(mover))));
    games.counts.release();
    return endless ? Map.of() : totals;
  }

  private static int counter(int node, Value result) {
    return RESULTS.size() * node + (result == Value.WIN ? 0 : result == Value.DRAW ? 1 : 2);
  }

  private void addUp(Meter.Counter counter) {
    for (int end = 0; end < graph.size(); end++) {
      counter.poll();
      if (graph.moveCount(end) == 0) {
        counts.start(counter(end, graph.result(end)));
        ready.add(end);
      }
    }
    while (!ready.isEmpty()) {
      counter.tick();
      passBack(ready.remove());
    }
  }

  private void passBack(int node) {
    graph.forEachMoveInto(
        node,
        (from, turnPasses) -> {
          for (Value result : RESULTS) {
            counts.add(
                counter(node, result), counter(from, turnPasses ? result.opposite() : result));
          }
          if (--movesLeft[from] == 0) {
            ready.add(from);
          }
        });
  }

  /** Each node that was never added up has a move to another, so following those must go round. */
  private int nodeOnACycle() {
    int[] onward = new int[graph.size()];
    IntStream.range(0, graph.size())
        .filter(node -> movesLeft[node] > 0)
        .forEach(node -> graph.forEachMoveInto(node, (from, turnPasses) -> onward[from] = node));
    BitSet visited = new BitSet();
    int node = 0;
    for (; !visited.get(node); node = onward[node]) {
      visited.set(node);
    }
    return node;
  }
}
