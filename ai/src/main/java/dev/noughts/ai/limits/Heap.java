package dev.noughts.ai.limits;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells whether the JVM's heap, which the rest of the program uses too, has room for more. What
 * looks used may be garbage. A library must not force a collection to find out, so this takes room
 * on trial, in soft references, and leaves it to the JVM what to collect.
 */
final class Heap {
  // Tables can do without more room, so they stop well before work that cannot.
  private static final double FULLNESS_FOR_TABLES = 0.7;
  private static final double FULLNESS_FOR_BLOCKS = 0.875;

  /** Small enough to be an ordinary young object for every collector. */
  private static final int TRIAL_BYTES = 1 << 17;

  private Heap() {}

  static boolean allowsGrowth(long bytes) {
    return looksToHold(bytes, FULLNESS_FOR_TABLES);
  }

  /** A table is not worth a full heap, so its trial stops well short of one. */
  static boolean allowsGrowthOnTrial(long bytes) {
    return holdsOnTrial(bytes, FULLNESS_FOR_TABLES, FULLNESS_FOR_BLOCKS);
  }

  static boolean allowsBlock(long bytes) {
    return looksToHold(bytes, FULLNESS_FOR_BLOCKS) || holdsOnTrial(bytes, FULLNESS_FOR_BLOCKS, 1);
  }

  private static boolean looksToHold(long bytes, double fullness) {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() <= runtime.maxMemory() * fullness - bytes;
  }

  /**
   * Takes room until a collection shows enough, the heap reaches a ceiling, or the JVM wants it
   * back.
   */
  private static boolean holdsOnTrial(long bytes, double fullness, double ceiling) {
    if (bytes > Runtime.getRuntime().maxMemory() * fullness) {
      return false;
    }
    List<SoftReference<byte[]>> taken = new ArrayList<>();
    try {
      do {
        taken.add(new SoftReference<>(new byte[TRIAL_BYTES]));
        if (looksToHold(bytes - (long) taken.size() * TRIAL_BYTES, fullness)) {
          return taken.stream().allMatch(part -> part.get() != null)
              || looksToHold(bytes, fullness);
        }
      } while (looksToHold(0, ceiling) && taken.get(0).get() != null);
      return false;
    } catch (OutOfMemoryError e) {
      return false;
    } finally {
      taken.forEach(SoftReference::clear);
    }
  }
}
