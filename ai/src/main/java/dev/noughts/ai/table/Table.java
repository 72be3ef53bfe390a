package dev.noughts.ai.table;

import dev.noughts.ai.limits.Memory;
import java.util.Arrays;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A transposition table: a bounded map from 128-bit keys to nonzero {@code int}s that may forget,
 * but never mixes up two keys. Threads share it without locks.
 *
 * <p>It starts as one tiny {@link Segment}, which grows while it is crowded. A segment of full size
 * splits in two instead, as in extendible hashing, so that growing never stalls a search for long.
 */
public final class Table {
  public static final int ABSENT = 0;

  private static final Segment[] NONE = {new Segment(1, 0)};
  private static final int MAX_SPLITS = 16;

  private final Memory.Account memory;
  private final Lock growing = new ReentrantLock();

  /** The segment for each value of the hash's low bits. A copy with more segments replaces it. */
  private volatile Segment[] segments = NONE;

  private volatile @Nullable Pins pins;

  public Table(Memory memory) {
    this.memory = memory.newCache(() -> segments = NONE);
  }

  /** Hashes a key to 64 bits, with the finalizer of Steele, Lea and Flood's SplitMix. */
  public static long hash(long low, long high) {
    long mixed = low + Long.rotateLeft(high * 0x9E3779B97F4A7C15L, 32);
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Makes a table of {@link Score} bounds know these too, in place of any earlier pins. */
  public void pin(Pins bounds) {
    pins = bounds;
  }

  public void pinAs(Table other) {
    pins = other.pins;
  }

  public boolean hasPins() {
    return pins != null;
  }

  public boolean isEmpty() {
    return segments == NONE && pins == null;
  }

  /** Returns the value stored for a key, or {@link #ABSENT}. */
  public int get(long low, long high) {
    long hash = hash(low, high);
    int stored = segmentOf(hash).get(hash, low, high);
    Pins pinned = pins;
    return pinned == null ? stored : pinned.addTo(stored, hash, low, high);
  }

  /**
   * Loads a key's entry into the processor's cache. Several such loads overlap. The result means
   * nothing, but the compiler drops the load unless it is kept.
   */
  public long prefetch(long low, long high) {
    long hash = hash(low, high);
    return segmentOf(hash).touch(hash);
  }

  /** Stores a value that took {@code nodes} to find; cheaper ones are forgotten first. */
  public void put(long low, long high, int value, long nodes) {
    long hash = hash(low, high);
    Segment segment = segmentOf(hash);
    if (segment == NONE[0] || segment.claimGrowth()) {
      grow(segment, hash);
      segment = segmentOf(hash);
    }
    if (segment != NONE[0]) {
      segment.put(hash, low, high, value, Segment.workOf(nodes));
    }
  }

  private Segment segmentOf(long hash) {
    Segment[] all = segments;
    return all[(int) hash & (all.length - 1)];
  }

  /** While one thread copies a segment, the others go on with the table as it is. */
  private void grow(Segment crowded, long hash) {
    if (growing.tryLock()) {
      try {
        enlarge(crowded, hash);
      } finally {
        growing.unlock();
      }
    }
  }

  private void enlarge(Segment crowded, long hash) {
    if (crowded != segmentOf(hash)) {
      return;
    }
    if (!crowded.isFullSize()) {
      long held = crowded == NONE[0] ? 0 : crowded.bytes();
      if (memory.grow(crowded.largerBytes() - held)) {
        segments = new Segment[] {crowded.larger()};
      }
    } else if (crowded.splits() < MAX_SPLITS && memory.grow(crowded.bytes())) {
      Segment[] old = segments;
      int bit = 1 << crowded.splits();
      Segment half = crowded.split();
      Segment[] more = new Segment[Math.max(old.length, 2 * bit)];
      Arrays.setAll(
          more, i -> old[i % old.length] == crowded && (i & bit) != 0 ? half : old[i % old.length]);
      segments = more;
    }
  }
}
