package dev.noughts.ai.model;

/**
 * Four signed 16-bit numbers in one {@code long}. Adding two such words adds all four, since what a
 * negative lane borrows from the next is paid back when it is read.
 */
final class Lanes {
  static final int PER_WORD = 4;

  private static final long HALVES = 0x8000_8000_8000_8000L;

  private Lanes() {}

  static long pack(short[] numbers, int from) {
    long word = 0;
    for (int lane = 0; lane < PER_WORD; lane++) {
      word += (long) numbers[from + lane] << (Short.SIZE * lane);
    }
    return word;
  }

  static int get(long word, int lane) {
    return (short) (((word + HALVES) ^ HALVES) >>> (Short.SIZE * lane));
  }
}
