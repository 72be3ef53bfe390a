package dev.noughts.variants;

import java.util.Arrays;

/** Sets of small numbers, stored as runs of words that start at an offset in a larger array. */
final class Bits {
  private Bits() {}

  static int words(int bits) {
    return (bits + 63) >>> 6;
  }

  static boolean get(long[] array, int offset, int bit) {
    return (array[offset + (bit >>> 6)] & (1L << bit)) != 0;
  }

  static void set(long[] array, int offset, int bit) {
    array[offset + (bit >>> 6)] |= 1L << bit;
  }

  /** Makes a set hold exactly the numbers below {@code count}. */
  static void fill(long[] array, int offset, int count) {
    int last = offset + words(count) - 1;
    Arrays.fill(array, offset, last, -1L);
    array[last] = -1L >>> -count;
  }

  static void flip(long[] array, int offset, int bit) {
    array[offset + (bit >>> 6)] ^= 1L << bit;
  }

  /** Returns the first member at or after {@code from} of a set {@code words} long, or -1. */
  static int next(long[] array, int offset, int words, int from) {
    long wanted = -1L << from;
    if (words == 1) { // The usual case, and much quicker without the loop.
      long word = from < Long.SIZE ? array[offset] & wanted : 0;
      return word == 0 ? -1 : Long.numberOfTrailingZeros(word);
    }
    for (int i = from >>> 6; i < words; i++, wanted = -1L) {
      long word = array[offset + i] & wanted;
      if (word != 0) {
        return (i << 6) + Long.numberOfTrailingZeros(word);
      }
    }
    return -1;
  }

  static int lowest(long word) {
    return Long.numberOfTrailingZeros(word);
  }
}
