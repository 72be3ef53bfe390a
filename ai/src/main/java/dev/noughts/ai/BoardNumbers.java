package dev.noughts.ai;

import dev.noughts.core.Board;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives boards exact keys by numbering them from 1, in bounded memory. A board unseen for long is
 * forgotten and gets a new number; no number is ever used for two boards.
 */
final class BoardNumbers<B extends Board> {
  private static final int BYTES_PER_BOARD = 256;

  // A larger map would stall the search past its time limit as it grows.
  private static final int MAX_GENERATION = 1_500_000;

  private final long generation;
  private Map<B, Long> recent = new HashMap<>();
  private Map<B, Long> older = Map.of();
  private long last;

  BoardNumbers(long maxBytes) {
    generation = Math.min(maxBytes / (2 * BYTES_PER_BOARD), MAX_GENERATION);
  }

  long numberOf(B board) {
    Long number = recent.get(board);
    if (number == null) {
      number = older.get(board);
      if (number == null) {
        number = ++last;
      }
      if (recent.size() > generation) {
        older = recent;
        recent = new HashMap<>();
      }
      recent.put(board, number);
    }
    return number;
  }
}
