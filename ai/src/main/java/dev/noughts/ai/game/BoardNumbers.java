package dev.noughts.ai.game;

import com.google.common.primitives.Longs;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.Memory;
import dev.noughts.core.Board;

/**
 * Gives boards exact keys by numbering them from 1, in bounded memory. A board unseen for long is
 * forgotten and gets a new number; no number is ever used for two boards.
 */
final class BoardNumbers<B extends Board> {
  private static final int BYTES_PER_NUMBER = 64;
  private static final int BOARDS_PER_STEP = 16;

  /** Growing a larger generation would stall the search past its time limit. */
  private static final int MAX_GENERATION = 2_000_000;

  /** The boards that were met in one stretch of time, with their numbers. */
  private final class Generation {
    final Numbering<B> boards = new Numbering<>(Booking.unlimited());
    long[] numbers = {};

    long numberOf(B board) {
      int index = boards.size() == 0 ? Numbering.ABSENT : boards.find(board);
      return index == Numbering.ABSENT ? 0 : numbers[index];
    }
  }

  private final Memory.Account memory;
  private Generation recent = new Generation();
  private Generation older = new Generation();
  private long last;
  private int capacity;

  /**
   * Set by a call that needs the memory. It holds the budget's lock, so it cannot take this one.
   */
  private volatile boolean evicted;

  BoardNumbers(Memory memory) {
    this.memory = memory.newCache(() -> evicted = true);
  }

  synchronized long numberOf(B board) {
    if (evicted || recent.boards.size() > capacity) {
      makeRoom();
    }
    int size = recent.boards.size();
    int index = recent.boards.add(board);
    if (index == size) {
      long known = older.numberOf(board);
      recent.numbers = Longs.ensureCapacity(recent.numbers, size + 1, size);
      recent.numbers[index] = known != 0 ? known : ++last;
    }
    return recent.numbers[index];
  }

  /** Returns a board's number, or 0. */
  synchronized long known(B board) {
    long number = recent.numberOf(board);
    return number != 0 ? number : older.numberOf(board);
  }

  private void makeRoom() {
    if (evicted) {
      evicted = false;
      capacity = 0;
      recent = new Generation();
      older = new Generation();
    } else if (capacity < MAX_GENERATION
        && memory.grow(2L * BOARDS_PER_STEP * (recent.boards.bytesPerBoard() + BYTES_PER_NUMBER))) {
      capacity += BOARDS_PER_STEP;
    } else {
      older = recent;
      recent = new Generation();
    }
  }
}
