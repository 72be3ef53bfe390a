package dev.noughts.ai.solve;

import dev.noughts.ai.table.Table;
import dev.noughts.core.search.Key;

/**
 * The positions that some thread is searching now, so that the others try different moves first, as
 * in Weill's ABDADA. It is only advice: a race costs repeated work, never a wrong value.
 */
public final class BusyPositions {
  // Deeper searches are too short to be worth sharing out.
  private static final int MAX_PLY = 24;

  private final long[] hashes = new long[1 << 12];

  /** Claims a position, and returns false if it was claimed already. */
  public boolean claim(Key key, int ply) {
    if (ply > MAX_PLY) {
      return true;
    }
    long hash = Table.hash(key.low(), key.high());
    int slot = slotOf(hash);
    boolean free = hashes[slot] != hash;
    hashes[slot] = hash;
    return free;
  }

  public void release(Key key, int ply) {
    if (ply <= MAX_PLY) {
      hashes[slotOf(Table.hash(key.low(), key.high()))] = 0;
    }
  }

  private int slotOf(long hash) {
    return (int) hash & (hashes.length - 1);
  }
}
