package dev.noughts.ai.table;

import java.util.HashMap;
import java.util.Map;

/**
 * {@link Score} bounds that a {@link Table} must never forget. It is filled before it is shared.
 */
public final class Pins {
  private record Key(long low, long high) {}

  /** With this many bits for each key, the filter spares the map all but 2% of the misses. */
  private static final int BITS_PER_KEY = 64;

  private final Map<Key, Integer> bounds = new HashMap<>();
  private final long[] filter;

  public Pins(int expectedKeys) {
    filter = new long[2 * Integer.highestOneBit(1 + expectedKeys * (BITS_PER_KEY / Long.SIZE))];
  }

  /** Adds bounds, and returns all that is now known of the key. */
  public int add(long low, long high, int known) {
    long hash = Table.hash(low, high);
    filter[wordOf(hash)] |= 1L << hash;
    return bounds.merge(new Key(low, high), known, Score::both);
  }

  /** Returns {@code stored} together with whatever is pinned for its key. */
  int addTo(int stored, long hash, long low, long high) {
    return (filter[wordOf(hash)] & (1L << hash)) == 0
        ? stored
        : Score.both(stored, bounds.getOrDefault(new Key(low, high), Table.ABSENT));
  }

  private int wordOf(long hash) {
    return (int) (hash >>> 6) & (filter.length - 1);
  }
}
