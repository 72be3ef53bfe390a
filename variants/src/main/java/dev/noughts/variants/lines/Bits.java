package dev.noughts.variants.lines;

import java.util.Arrays;

/** Operations on bit sets that are stored as runs of words at an offset in a larger array. */
public final class Bits {
  private Bits() {}

  public static int words(int bits) {
    return (bits + 63) >>> 6;
  }

  public static boolean get(long[] array, int offset, int bit) {
    return (array[offset + (bit >>> 6)] & (1L << bit)) != 0;
  }

  public static void set(long[] array, int offset, int bit) {
    array[offset + (bit >>> 6)] |= 1L << bit;
  }

  public static void clear(long[] array, int offset, int bit) {
    array[offset + (bit >>> 6)] &= ~(1L << bit);
  }

  /** Makes a set hold exactly the numbers below {@code count}. */
  public static void fill(long[] array, int offset, int count) {
    int last = offset + words(count) - 1;
    Arrays.fill(array, offset, last, -1L);
    array[last] = -1L >>> -count;
  }

  public static void flip(long[] array, int offset, int bit) {
    array[offset + (bit >>> 6)] ^= 1L << bit;
  }

  /** Returns the first member at or after {@code from} of a set {@code words} long, or -1. */
  public static int next(long[] array, int offset, int words, int from) {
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

  public static int highest(long word) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
  }

  public static int lowest(long word) {
    return Long.numberOfTrailingZeros(word);
  }
}
