package dev.noughts.ai.table;

import com.google.common.primitives.Longs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A part of a {@link Table}: buckets of three entries, each bucket one cache line of eight words.
 *
 * <pre>
 * | version 20 | work 4 x 3 | value 0 |   | value 2 | value 1 |   key 0   key 1   key 2
 * </pre>
 *
 * The version is odd while the bucket is being written, and a read counts only if it did not
 * change.
 */
final class Segment {
  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int BUCKET = 8;
  private static final int ENTRIES = 3;

  private static final long VERSION = 1L << 44;
  private static final int MOST_WORK = 15;

  /** With its header a large array is a power of two in size, and its buckets start cache lines. */
  private static final int PADDING = 6;

  /** G1 treats an array this large as humongous, and so never copies it. */
  private static final long FULL_BYTES =
      Longs.constrainToRange(
          Long.highestOneBit(Runtime.getRuntime().maxMemory() >> 10), 1 << 20, 1 << 25);

  /** A table too large for the processor's cache only grows to keep entries of this much work. */
  private static final int WORTH_A_SPLIT = 3;

  private final long[] words;
  private final int buckets;
  private int splits;
  private int evictionsLeft;

  /** Makes a segment for keys that agree in the lowest {@code splits} bits of their hash. */
  Segment(int buckets, int splits) {
    this.words = new long[PADDING + BUCKET * buckets];
    this.buckets = buckets;
    this.splits = splits;
    this.evictionsLeft = 1 + buckets / 16;
  }

  long bytes() {
    return (buckets + 1L) * BUCKET * Long.BYTES;
  }

  long largerBytes() {
    return Math.min(4 * bytes(), FULL_BYTES);
  }

  boolean isFullSize() {
    return bytes() == FULL_BYTES;
  }

  int splits() {
    return splits;
  }

  /** Returns the four bits that stand for a number of nodes. */
  static int workOf(long nodes) {
    return Math.min(MOST_WORK, (Long.SIZE + 1 - Long.numberOfLeadingZeros(nodes)) * 2 / 3);
  }

  long touch(long hash) {
    return words[bucketOf(hash)];
  }

  int get(long hash, long low, long high) {
    int at = bucketOf(hash);
    long header = (long) WORDS.getAcquire(words, at);
    int entry = find(at, low, high);
    if (entry < 0) {
      return Table.ABSENT;
    }
    int value = valueOf(header, words[at + 1], entry);
    VarHandle.loadLoadFence();
    return isUnchanged(at, header) ? value : Table.ABSENT;
  }

  void put(long hash, long low, long high, int value, int work) {
    int at = bucketOf(hash);
    long header = words[at];
    if (lock(at, header)) {
      unlock(at, write(at, header, low, high, value, work));
    }
  }

  /** Writes an entry over its earlier self or the cheapest one, and returns the new header. */
  private long write(int at, long header, long low, long high, int value, int work) {
    int entry = find(at, low, high);
    if (entry >= 0) {
      work = Math.max(work, workOf(header, entry));
    } else {
      entry = workOf(header, 1) < workOf(header, 0) ? 1 : 0;
      entry = workOf(header, 2) < workOf(header, entry) ? 2 : entry;
      if (workOf(header, entry) >= (isFullSize() ? WORTH_A_SPLIT : 1)) {
        evictionsLeft--;
      }
      words[at + 2 + 2 * entry] = low;
      words[at + 3 + 2 * entry] = high;
    }
    if (entry == 0) {
      header = withField(header, 0, 0xFFFFFFFFL, value);
    } else {
      words[at + 1] = withField(words[at + 1], 32 * (entry - 1), 0xFFFFFFFFL, value);
    }
    return withWork(header, entry, Math.max(work, 1));
  }

  /** Returns true, now and then, while entries worth keeping are being pushed out. */
  boolean claimGrowth() {
    boolean crowded = evictionsLeft <= 0;
    if (crowded) {
      evictionsLeft = 1 + buckets / 16;
    }
    return crowded;
  }

  Segment larger() {
    Segment larger = new Segment((int) (largerBytes() / BUCKET / Long.BYTES) - 1, 0);
    moveTo(larger, 0);
    return larger;
  }

  /** Returns a new segment with the entries that have the next bit of their hash set. */
  Segment split() {
    Segment half = new Segment(buckets, splits + 1);
    moveTo(half, 1L << splits++);
    return half;
  }

  /** Copies the entries with all these bits in their hash, and marks their places here as free. */
  private void moveTo(Segment other, long hashBits) {
    for (int at = PADDING; at < words.length; at += BUCKET) {
      long header = words[at];
      if (header != 0 && lock(at, header)) {
        for (int entry = 0; entry < ENTRIES; entry++) {
          long low = words[at + 2 + 2 * entry];
          long high = words[at + 3 + 2 * entry];
          long hash = Table.hash(low, high);
          if (workOf(header, entry) > 0 && (hash & hashBits) == hashBits) {
            int to = other.bucketOf(hash);
            int value = valueOf(header, words[at + 1], entry);
            other.words[to] =
                other.write(to, other.words[to], low, high, value, workOf(header, entry));
            header = withWork(header, entry, 0);
          }
        }
        unlock(at, header);
      }
    }
  }

  private boolean lock(int at, long header) {
    if ((header & VERSION) != 0 || !WORDS.compareAndSet(words, at, header, header + VERSION)) {
      return false;
    }
    // No reader may see a word of a new entry before it sees the odd version.
    VarHandle.storeStoreFence();
    return true;
  }

  private void unlock(int at, long header) {
    WORDS.setRelease(words, at, header + 2 * VERSION);
  }

  private int find(int at, long low, long high) {
    if (words[at + 2] == low && words[at + 3] == high) {
      return 0;
    } else if (words[at + 4] == low && words[at + 5] == high) {
      return 1;
    }
    return words[at + 6] == low && words[at + 7] == high ? 2 : -1;
  }

  private boolean isUnchanged(int at, long header) {
    return (header & VERSION) == 0 && header == (long) WORDS.getOpaque(words, at);
  }

  private int bucketOf(long hash) {
    return PADDING + BUCKET * (int) (((hash >>> 32) * buckets) >>> 32);
  }

  private static int valueOf(long header, long values, int entry) {
    return (int) (entry == 0 ? header : values >>> (32 * (entry - 1)));
  }

  private static int workOf(long header, int entry) {
    return (int) (header >>> (32 + 4 * entry)) & MOST_WORK;
  }

  private static long withWork(long header, int entry, int work) {
    return withField(header, 32 + 4 * entry, MOST_WORK, work);
  }

  private static long withField(long word, int shift, long mask, int field) {
    return (word & ~(mask << shift)) | ((field & mask) << shift);
  }
}
