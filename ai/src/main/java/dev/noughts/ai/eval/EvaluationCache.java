package dev.noughts.ai.eval;

import dev.noughts.ai.table.Table;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a network has lately said, shared by all threads. Their trees grow much alike, so each finds
 * most of its positions already judged by another.
 */
final class EvaluationCache<B, M> {
  /**
   * Threads are never far apart, so a few entries do, and they need no place in the memory budget.
   */
  private static final int ENTRIES = 1024;

  /** A position's log-odds of a win, and the logit of each of its legal moves. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing changes the logits or compares entries.
  record Entry<B, M>(B board, float logOdds, List<M> legal, float[] logits) {}

  private final AtomicReferenceArray<@Nullable Entry<B, M>> entries =
      new AtomicReferenceArray<>(ENTRIES);

  Entry<B, M> get(B board, Function<B, Entry<B, M>> network) {
    int slot = (int) Table.hash(board.hashCode(), 0) & (ENTRIES - 1);
    Entry<B, M> entry = entries.get(slot);
    if (entry == null || !entry.board.equals(board)) {
      entry = network.apply(board);
      entries.set(slot, entry);
    }
    return entry;
  }
}
