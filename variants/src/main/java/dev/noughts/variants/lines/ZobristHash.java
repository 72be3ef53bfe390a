package dev.noughts.variants.lines;

import dev.noughts.core.search.Key;
import java.util.Arrays;

/**
 * A 128-bit Zobrist hash of one board. It keeps one hash for each symmetry and uses the least as
 * the key, so that symmetric positions share an entry in the transposition table.
 */
public final class ZobristHash {
  // Symmetric positions seldom transpose late in a game, so a large group only pays early on.
  private static final int CHEAP_GROUP = 32;
  private static final int EARLY_MARKS = 10;

  private final long[][] codes;
  private final long[] hashes;
  private final int symmetricMarks;
  private int marks;

  public ZobristHash(Symmetries symmetries) {
    codes = symmetries.codes();
    hashes = new long[2 * symmetries.count()];
    symmetricMarks = symmetries.count() <= CHEAP_GROUP ? Integer.MAX_VALUE : EARLY_MARKS;
  }

  public void clear() {
    Arrays.fill(hashes, 0);
    marks = 0;
  }

  public void add(int side, int cell) {
    marks++;
    toggle(codes[2 * cell + side]);
  }

  /** Takes back the last mark added. */
  public void remove(int side, int cell) {
    toggle(codes[2 * cell + side]);
    marks--;
  }

  public void key(Key into) {
    long low = hashes[0];
    long high = hashes[1];
    for (int at = wordsInUse() - 2; at > 0; at -= 2) {
      boolean less = hashes[at] < low;
      high = less ? hashes[at + 1] : high;
      low = less ? hashes[at] : low;
    }
    into.set(low, high);
  }

  private void toggle(long[] code) {
    for (int at = 0, end = wordsInUse(); at < end; at++) {
      hashes[at] ^= code[at];
    }
  }

  private int wordsInUse() {
    return marks <= symmetricMarks ? hashes.length : 2;
  }
}
