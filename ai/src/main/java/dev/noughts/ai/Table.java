package dev.noughts.ai;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A transposition table: a bounded map from 128-bit keys to nonzero {@code int}s that may forget,
 * but never mixes up two keys. Threads share it without locks.
 *
 * <p>It has 64 segments that start tiny and double one at a time, so that growing never stalls a
 * search. A segment is a count of evictions, then buckets of two entries of three words:
 *
 * <pre>
 * header: | version 26 | work 6 | value 32 |     key, low half     key, high half
 * </pre>
 *
 * The version is odd while an entry is being written, and a read counts only if it did not change.
 */
final class Table {
  static final int ABSENT = 0;

  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int SEGMENTS = 64;
  private static final int ENTRY = 3;
  private static final int BUCKET = 2 * ENTRY;
  private static final int FIRST_BUCKETS = 4;
  private static final int MOST_BUCKETS = 1 << 19;
  private static final long VERSION = 1L << 38;

  private final AtomicReferenceArray<long @Nullable []> segments =
      new AtomicReferenceArray<>(SEGMENTS);
  private final int maxBuckets;

  Table(long maxBytes) {
    long buckets = maxBytes / (SEGMENTS * BUCKET * Long.BYTES);
    maxBuckets = (int) Long.highestOneBit(Math.min(buckets, MOST_BUCKETS));
  }

  /** Spreads a key over 64 bits, with the finisher of Steele, Lea and Flood's SplitMix. */
  static long hash(long low, long high) {
    long mixed = low + Long.rotateLeft(high * 0x9E3779B97F4A7C15L, 32);
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Returns the value stored for a key, or {@link #ABSENT}. */
  int get(long low, long high) {
    long hash = hash(low, high);
    long[] segment = segments.get(segmentOf(hash));
    if (segment == null) {
      return ABSENT;
    }
    int at = bucketOf(segment, hash);
    long header = read(segment, at, low, high);
    return (int) (header != 0 ? header : read(segment, at + ENTRY, low, high));
  }

  /** Stores a value that took {@code nodes} to find; cheaper ones are forgotten first. */
  void put(long low, long high, int value, long nodes) {
    long hash = hash(low, high);
    int index = segmentOf(hash);
    long[] segment = segments.get(index);
    if (segment == null) {
      if (maxBuckets == 0) {
        return;
      }
      segment = new long[1 + BUCKET * Math.min(FIRST_BUCKETS, maxBuckets)];
      segments.set(index, segment);
    }
    int buckets = segment.length / BUCKET;
    boolean evicted = write(segment, low, high, value, 64 - Long.numberOfLeadingZeros(nodes | 1));
    if (evicted && buckets < maxBuckets && ++segment[0] > buckets / 16) {
      segment[0] = Long.MIN_VALUE; // Keeps other threads from growing it too.
      segments.set(index, doubled(segment));
    }
  }

  private static long[] doubled(long[] segment) {
    long[] larger = new long[2 * segment.length - 1];
    for (int at = 1; at < segment.length; at += ENTRY) {
      long low = segment[at + 1];
      long high = segment[at + 2];
      long header = read(segment, at, low, high);
      if (header != 0) {
        write(larger, low, high, (int) header, workOf(header));
      }
    }
    return larger;
  }

  /** Returns the header of the entry if it holds this key, or else 0. */
  private static long read(long[] segment, int at, long low, long high) {
    long header = (long) WORDS.getAcquire(segment, at);
    if (segment[at + 1] != low || segment[at + 2] != high || (header & VERSION) != 0) {
      return 0;
    }
    VarHandle.loadLoadFence();
    return header == (long) WORDS.getOpaque(segment, at) ? header : 0;
  }

  /** Returns whether another key had to make way. */
  private static boolean write(long[] segment, long low, long high, int value, int work) {
    int at = bucketOf(segment, hash(low, high));
    long old = read(segment, at, low, high);
    if (old == 0) {
      old = read(segment, at + ENTRY, low, high);
      if (old != 0 || workOf(segment[at + ENTRY]) < workOf(segment[at])) {
        at += ENTRY;
      }
    }
    long header = segment[at];
    if ((header & VERSION) != 0 || !WORDS.compareAndSet(segment, at, header, header + VERSION)) {
      return false;
    }
    segment[at + 1] = low;
    segment[at + 2] = high;
    long fields = ((long) Math.max(work, workOf(old)) << 32) | Integer.toUnsignedLong(value);
    WORDS.setRelease(segment, at, ((header & -VERSION) + 2 * VERSION) | fields);
    return old == 0 && header != 0;
  }

  private static int segmentOf(long hash) {
    return (int) (hash >>> 58);
  }

  private static int bucketOf(long[] segment, long hash) {
    return 1 + BUCKET * ((int) hash & (segment.length / BUCKET - 1));
  }

  private static int workOf(long header) {
    return (int) (header >>> 32) & 63;
  }
}
