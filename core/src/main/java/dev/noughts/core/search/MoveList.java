package dev.noughts.core.search;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.Objects;

/** A reusable list of move codes that grows as needed. Not for sharing between threads. */
public final class MoveList {
  // Each entry is a priority in the high half and a move in the low half.
  private long[] entries = new long[16];
  private int size;

  // This many entries are sorted. Sorting is lazy, since a cutoff often comes at the first move.
  private int sorted;

  /** Creates an empty list. */
  public MoveList() {}

  /** Adds a move at the end, with the lowest priority. */
  public void add(int move) {
    add(move, Integer.MIN_VALUE);
    sorted += sorted == size - 1 ? 1 : 0;
  }

  /** Adds a move after those of at least its priority and before the others. */
  public void add(int move, int priority) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    entries[size++] = ((long) priority << 32) | Integer.toUnsignedLong(move);
  }

  /** Returns the move at {@code index}, counted from 0. */
  public int get(int index) {
    Objects.checkIndex(index, size);
    if (index == 0 && sorted < size) {
      return (int) entries[indexOfFirst()];
    }
    sort();
    return (int) entries[index];
  }

  /** Returns the number of moves. */
  public int size() {
    return size;
  }

  /** Keeps at most the first {@code count} moves; 0 empties the list. */
  public void keepFirst(int count) {
    checkArgument(count >= 0, "Cannot keep %s moves", count);
    if (count > 0) {
      sort();
    }
    size = Math.min(size, count);
    sorted = size;
  }

  /** Returns the moves in a new array. */
  public int[] toArray() {
    int[] moves = new int[size];
    Arrays.setAll(moves, this::get);
    return moves;
  }

  private int indexOfFirst() {
    int first = 0;
    for (int i = 1; i < size; i++) {
      first = priority(entries[i]) > priority(entries[first]) ? i : first;
    }
    return first;
  }

  private void sort() {
    for (; sorted < size; sorted++) {
      long entry = entries[sorted];
      int index = sorted;
      for (; index > 0 && priority(entries[index - 1]) < priority(entry); index--) {
        entries[index] = entries[index - 1];
      }
      entries[index] = entry;
    }
  }

  private static int priority(long entry) {
    return (int) (entry >> 32);
  }
}
