package dev.noughts.ai.count;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.game.Numbering;
import dev.noughts.ai.graph.Graph;
import dev.noughts.ai.graph.Retrograde;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Counts positions by their value, mirror images apart. The rules do not tell how many images a
 * canonical form has, or which of them are in reach, so each is visited.
 */
final class Positions<B extends Board, M extends Move> {
  private static final int BATCH = 256;

  private final Rules<B, M> rules;
  private final Retrograde<B> values;
  private final Graph<B, ?> graph;
  private final Numbering<B> seen;
  private final Queue<B> open = new ArrayDeque<>();
  private final Map<Value, Long> counts = new EnumMap<>(Value.class);

  Positions(Rules<B, M> rules, Retrograde<B> values, Booking booking) {
    this.rules = rules;
    this.values = values;
    this.graph = values.graph();
    this.seen = new Numbering<>(booking);
  }

  /** Counts all that can follow from the graph's {@code start}; or unwinds. */
  Map<Value, Long> count(B start, Meter.Counter counter) {
    if (graph.isFolded()) {
      walk(start, counter);
    } else {
      for (int node = 0; node < graph.size(); node++) {
        counter.poll();
        tally(node);
      }
    }
    return counts;
  }

  private void walk(B start, Meter.Counter counter) {
    meet(List.of(start));
    while (!open.isEmpty()) {
      if (graph.isLayered()) {
        seen.clear(); // No move leads back, so only the next layer needs the memory.
      }
      meetSuccessors(open.size(), counter);
    }
  }

  /** Takes the successors in batches, since their look-ups are faster side by side. */
  private void meetSuccessors(int parents, Meter.Counter counter) {
    List<B> batch = new ArrayList<>();
    for (int i = 0; i < parents; i++) {
      counter.tick();
      B board = open.remove();
      for (M move : rules.legalMoves(board)) {
        batch.add(rules.apply(board, move));
        counter.poll();
        if (batch.size() == BATCH) {
          meet(batch);
          batch.clear();
        }
      }
    }
    meet(batch);
  }

  private void meet(List<B> boards) {
    List<B> fresh = seen.addAll(boards);
    Arrays.stream(graph.nodesOf(fresh)).forEach(this::tally);
    open.addAll(fresh);
  }

  private void tally(int node) {
    checkState(node != Numbering.ABSENT, "A position has other moves than its canonical form");
    counts.merge(values.value(node), 1L, Long::sum);
  }
}
