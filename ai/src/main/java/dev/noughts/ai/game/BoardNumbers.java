package dev.noughts.ai.game;

import dev.noughts.ai.limits.Memory;
import dev.noughts.core.Board;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Gives boards exact keys by numbering them from 1, in bounded memory. A board unseen for long is
 * forgotten and gets a new number; no number is ever used for two boards. Threads that race may
 * likewise give one board two numbers.
 */
final class BoardNumbers<B extends Board> {
  private static final int BYTES_PER_BOARD = 256;
  private static final int BOARDS_PER_STEP = 16;

  // A larger map would stall the search past its time limit as it grows.
  private static final int MAX_GENERATION = 1_500_000;

  private final Memory.Account memory;
  private final AtomicLong last = new AtomicLong();
  private volatile Map<B, Long> recent = new ConcurrentHashMap<>();
  private volatile Map<B, Long> older = Map.of();
  private final AtomicInteger generation = new AtomicInteger();

  BoardNumbers(Memory memory) {
    this.memory = memory.newCache(this::forget);
  }

  long numberOf(B board) {
    Long number = recent.get(board);
    if (number == null) {
      number = older.get(board);
      if (number == null) {
        number = last.incrementAndGet();
      }
      if (recent.size() > generation.get() && !grow()) {
        older = recent;
        recent = new ConcurrentHashMap<>();
      }
      recent.put(board, number);
    }
    return number;
  }

  /** Returns a board's number, or 0. */
  long known(B board) {
    Long number = recent.get(board);
    return number != null ? number : older.getOrDefault(board, 0L);
  }

  private boolean grow() {
    boolean grown =
        generation.get() < MAX_GENERATION && memory.grow(2L * BOARDS_PER_STEP * BYTES_PER_BOARD);
    generation.addAndGet(grown ? BOARDS_PER_STEP : 0);
    return grown;
  }

  private void forget() {
    recent = new ConcurrentHashMap<>();
    older = Map.of();
    generation.set(0);
  }
}
