package dev.noughts.ai.eval;

import com.google.common.primitives.Longs;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;

/**
 * An NNUE's latest estimates of a cursor's positions. Iterative deepening and transpositions bring
 * a search back to about two positions in five. Two hashes may rarely collide, which harms only a
 * guess.
 */
final class EstimateCache {
  static final int ABSENT = Integer.MIN_VALUE;

  /** Half a megabyte, so that it stays near the processor. It starts small for short calls. */
  private static final int MOST_ENTRIES = 1 << 16;

  /** An entry is a hash, with the estimate in place of its low bits. */
  private static final int ESTIMATE = 0xFFFF;

  private final Cursor<?, ?> cursor;
  private final Key key = new Key();
  private long[] entries = new long[64];
  private int stored;

  /**
   * For each ply, a hash of the first position and of each side's moves since, in any order. It
   * tells mirror images apart, which share a key but may differ in their features.
   */
  private long[] paths = new long[16];

  EstimateCache(Cursor<?, ?> cursor) {
    this.cursor = cursor;
  }

  void startPath(Board board) {
    paths[0] = board.hashCode();
  }

  void extendPath(int ply, int move) {
    paths = Longs.ensureCapacity(paths, ply + 2, ply);
    paths[ply + 1] = paths[ply] + Table.hash(move, 1 + ply % 2);
  }

  /** Returns the hash of the cursor's position, which lies at this ply of the path. */
  long hash(int ply) {
    cursor.key(key);
    return Table.hash(key.low() + paths[ply], key.high());
  }

  int get(long hash) {
    long entry = entries[slotOf(hash)];
    return entry != 0 && ((entry ^ hash) & ~ESTIMATE) == 0 ? (short) entry : ABSENT;
  }

  void put(long hash, int estimate) {
    if (entries.length < MOST_ENTRIES && ++stored > entries.length / 4) {
      entries = new long[4 * entries.length];
    }
    entries[slotOf(hash)] = (hash & ~ESTIMATE) | (estimate & ESTIMATE);
  }

  private int slotOf(long hash) {
    return (int) hash & (entries.length - 1);
  }
}
