package dev.noughts.variants.retrograde;

import dev.noughts.variants.lines.Bits;
import java.util.Arrays;

/**
 * A slice of a {@link Sweep}'s table, with one bit for each subset of some cells. Six of the cells
 * select the bit within a word, and the rest select the word. A set bit means "ruled out" until the
 * block is {@linkplain #solve solved}, and "lost" afterwards.
 */
final class Block {
  final long[] array;
  final int start;
  final int words;

  Block(long[] array, int start, int words) {
    this.array = array;
    this.start = start;
    this.words = words;
  }

  boolean has(int position) {
    return Bits.get(array, start, position);
  }

  void clear() {
    Arrays.fill(array, start, start + words, 0);
  }

  /** Rules out the positions in which all of {@code cells} are marked. */
  void ruleOutLine(int cells) {
    long dead = WordSweep.positionsWith(cells % Long.SIZE);
    int needed = cells / Long.SIZE;
    for (int word = needed; word < words; word = (word + 1) | needed) {
      array[start + word] |= dead;
    }
  }

  /**
   * Rules out each position that has a move to a lost position in {@code next}, a solved block with
   * one more mark.
   */
  void ruleOut(Block next) {
    or(array, start, next.array, next.start, words);
  }

  /**
   * Solves the block by backing up the moves on its own cells. All other moves must be ruled out
   * first.
   */
  void solve() {
    for (int word = words - 1; word > 0; word--) {
      array[start + word] = WordSweep.losses(~array[start + word]);
      // A run of words that share a mark is now solved. Its losses rule out the same positions
      // without that mark.
      int run = Integer.lowestOneBit(word);
      or(array, start + word - run, array, start + word, run);
    }
    array[start] = WordSweep.losses(~array[start]);
  }

  private static void or(long[] into, int at, long[] losses, int from, int count) {
    for (int i = 0; i < count; i++) {
      into[at + i] |= losses[from + i];
    }
  }
}
