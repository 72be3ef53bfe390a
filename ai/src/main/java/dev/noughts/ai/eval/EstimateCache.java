package dev.noughts.ai.eval;

/**
 * An NNUE's latest estimates, by key. Iterative deepening and transpositions bring a search back to
 * about two positions in five. Two keys may rarely collide, which harms only a guess.
 */
final class EstimateCache {
  static final int ABSENT = Integer.MIN_VALUE;

  /** Half a megabyte for each cursor, so it stays near the processor. */
  private static final int ENTRIES = 1 << 16;

  /** An entry is a hash, with the estimate in place of the low bits that chose its slot. */
  private static final int SLOT = ENTRIES - 1;

  private final long[] entries = new long[ENTRIES];

  int get(long hash) {
    long entry = entries[(int) hash & SLOT];
    return entry != 0 && ((entry ^ hash) & ~SLOT) == 0 ? (short) entry : ABSENT;
  }

  void put(long hash, int estimate) {
    entries[(int) hash & SLOT] = (hash & ~SLOT) | (estimate & SLOT);
  }
}
