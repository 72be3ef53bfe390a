package dev.noughts.variants.retrograde;

import static dev.noughts.variants.retrograde.ReducedBoard.WORD_BITS;

import dev.noughts.variants.lines.Bits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a {@link Block} through a permutation of its cells. Each cell is one bit of a position's
 * index. A few delta swaps put the six cells within a word in place, and a table gives the order of
 * the words.
 */
final class BlockPermutation {
  /** Blocks are permuted several at a time, in long loops that still fit the fastest cache. */
  static final int MAX_WORDS = 1 << 10;

  private record Swap(int low, int high) {}

  private final List<Swap> swaps = new ArrayList<>();
  private final int[] wordOrder;

  /** Cell {@code i} of the block that is written is cell {@code source[i]} of the one read. */
  BlockPermutation(int[] source) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, source.length).boxed().toList());
    for (int cell = 0; cell < WORD_BITS; cell++) {
      int at = order.indexOf(source[cell]);
      if (at != cell) {
        swaps.add(new Swap(cell, at));
        Collections.swap(order, cell, at);
      }
    }
    wordOrder = new int[MAX_WORDS];
    for (int word = 1; word < wordOrder.length; word++) {
      int cell = WORD_BITS + Bits.lowest(word);
      int at = cell < source.length ? order.indexOf(source[cell]) : cell;
      wordOrder[word] = wordOrder[word & (word - 1)] | (1 << (at - WORD_BITS));
    }
  }

  /**
   * ORs the permuted blocks in the first {@code length} words of {@code blocks} into as many blocks
   * from {@code start} on. It spoils those that it reads.
   */
  void or(long[] blocks, int length, long[] into, int start) {
    for (Swap swap : swaps) {
      if (swap.high < WORD_BITS) {
        swapWithinWords(blocks, length, swap.low, swap.high);
      } else {
        swapBetweenWords(blocks, length, swap.low, 1 << (swap.high - WORD_BITS));
      }
    }
    for (int word = 0; word < length; word++) {
      into[start + word] |= blocks[wordOrder[word]];
    }
  }

  private static void swapWithinWords(long[] words, int length, int low, int high) {
    long lowOnly = WordSweep.positionsWith(1 << low) & ~WordSweep.positionsWith(1 << high);
    int distance = (1 << high) - (1 << low);
    for (int i = 0; i < length; i++) {
      long differing = ((words[i] >>> distance) ^ words[i]) & lowOnly;
      words[i] ^= differing | (differing << distance);
    }
  }

  private static void swapBetweenWords(long[] words, int length, int low, int wordBit) {
    long unmarked = ~WordSweep.positionsWith(1 << low);
    int distance = 1 << low;
    for (int with = wordBit; with < length; with = (with + 1) | wordBit) {
      long differing = ((words[with - wordBit] >>> distance) ^ words[with]) & unmarked;
      words[with] ^= differing;
      words[with - wordBit] ^= differing << distance;
    }
  }
}
