package dev.noughts.variants.lines;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** An immutable set of the cells of one board, as bits. */
public final class CellSet implements Comparable<CellSet> {
  private static final long[] NO_WORDS = {};

  // The first 64 cells have their own field, so that a set on a small board needs no array.
  private final long first;
  private final long[] rest;

  private CellSet(long first, long[] rest) {
    this.first = first;
    this.rest = rest;
  }

  public static CellSet of(int cells, IntPredicate member) {
    long[] words = new long[Bits.words(cells)];
    for (int cell = 0; cell < cells; cell++) {
      if (member.test(cell)) {
        Bits.set(words, 0, cell);
      }
    }
    return of(words);
  }

  private static CellSet of(long[] words) {
    return new CellSet(
        words[0], words.length == 1 ? NO_WORDS : Arrays.copyOfRange(words, 1, words.length));
  }

  public boolean has(int cell) {
    return cell < Long.SIZE ? (first & (1L << cell)) != 0 : Bits.get(rest, 0, cell - Long.SIZE);
  }

  public CellSet with(int cell) {
    if (cell < Long.SIZE) {
      return new CellSet(first | (1L << cell), rest);
    }
    long[] more = rest.clone();
    Bits.set(more, 0, cell - Long.SIZE);
    return new CellSet(first, more);
  }

  public boolean hasAll(int[] cells) {
    for (int cell : cells) {
      if (!has(cell)) {
        return false;
      }
    }
    return true;
  }

  public boolean hasAll(CellSet other) {
    long missing = other.first & ~first;
    for (int i = 0; i < rest.length; i++) {
      missing |= other.rest[i] & ~rest[i];
    }
    return missing == 0;
  }

  public int size() {
    int size = Long.bitCount(first);
    for (long word : rest) {
      size += Long.bitCount(word);
    }
    return size;
  }

  /** Returns how many members are in the set of {@link Bits} that starts at {@code bits[from]}. */
  public int countIn(long[] bits, int from) {
    int count = Long.bitCount(first & bits[from]);
    for (int i = 0; i < rest.length; i++) {
      count += Long.bitCount(rest[i] & bits[from + 1 + i]);
    }
    return count;
  }

  /** Returns the first member at or after {@code cell}, or -1. */
  public int next(int cell) {
    if (cell < Long.SIZE && first >>> cell != 0) {
      return cell + Bits.lowest(first >>> cell);
    }
    int later = Bits.next(rest, 0, rest.length, Math.max(0, cell - Long.SIZE));
    return later < 0 ? later : later + Long.SIZE;
  }

  /** Returns the set as one word, for a board of at most 64 cells. */
  public long mask() {
    return first;
  }

  /** Returns the set with each cell moved to {@code symmetry[cell]}. */
  CellSet image(int[] symmetry) {
    if (rest.length == 0) {
      long image = 0;
      for (long left = first; left != 0; left &= left - 1) {
        image |= 1L << symmetry[Bits.lowest(left)];
      }
      return new CellSet(image, rest);
    }
    long[] image = new long[1 + rest.length];
    for (int cell = next(0); cell >= 0; cell = next(cell + 1)) {
      Bits.set(image, 0, symmetry[cell]);
    }
    return of(image);
  }

  @Override
  public int compareTo(CellSet other) {
    return first != other.first
        ? Long.compare(first, other.first)
        : Arrays.compare(rest, other.rest);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellSet set && first == set.first && Arrays.equals(rest, set.rest);
  }

  @Override
  public int hashCode() {
    // Multiplying spreads the bits, so that X's and O's sets do not cancel in a position's hash.
    long folded = first;
    for (long word : rest) {
      folded = 31 * folded + word;
    }
    return Long.hashCode(folded * 0x9E3779B97F4A7C15L);
  }
}
