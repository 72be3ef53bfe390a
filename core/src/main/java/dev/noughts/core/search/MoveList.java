package dev.noughts.core.search;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.Objects;

/** A reusable list of move codes that grows as needed. Not for sharing between threads. */
public final class MoveList {
  // Each entry is a priority in the high half and a move in the low half.
  private long[] entries = new long[16];
  private int size;

  /** Creates an empty list. */
  public MoveList() {}

  /** Adds a move at the end, with the lowest priority. */
  public void add(int move) {
    add(move, Integer.MIN_VALUE);
  }

  /** Adds a move after those of at least its priority and before the others. */
  public void add(int move, int priority) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    int index = size++;
    for (; index > 0 && (int) (entries[index - 1] >> 32) < priority; index--) {
      entries[index] = entries[index - 1];
    }
    entries[index] = ((long) priority << 32) | Integer.toUnsignedLong(move);
  }

  /** Returns the move at {@code index}, counted from 0. */
  public int get(int index) {
    return (int) entries[Objects.checkIndex(index, size)];
  }

  /** Returns the number of moves. */
  public int size() {
    return size;
  }

  /** Keeps at most the first {@code count} moves; 0 empties the list. */
  public void keepFirst(int count) {
    checkArgument(count >= 0, "Cannot keep %s moves", count);
    size = Math.min(size, count);
  }

  /** Returns the moves in a new array. */
  public int[] toArray() {
    int[] moves = new int[size];
    Arrays.setAll(moves, this::get);
    return moves;
  }
}
