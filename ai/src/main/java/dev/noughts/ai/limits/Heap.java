package dev.noughts.ai.limits;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/** Tells whether the JVM's heap, which the rest of the program uses too, has room for more. */
final class Heap {
  /** Small enough to be an ordinary young object for every collector. */
  private static final int TRIAL_BYTES = 1 << 17;

  private Heap() {}

  /** Returns whether the heap would stay under a {@code fullness}, even if nothing is garbage. */
  static boolean looksToHold(long bytes, double fullness) {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() <= runtime.maxMemory() * fullness - bytes;
  }

  /**
   * Does the same without counting garbage. If the heap looks too full, this asks for the room in
   * soft references, so that the JVM collects as much as it sees fit. It drops them before it would
   * run out.
   */
  static boolean holds(long bytes, double fullness) {
    long wanted = bytes + (long) (Runtime.getRuntime().maxMemory() * (1 - fullness));
    List<SoftReference<byte[]>> trial = new ArrayList<>();
    SoftReference<Object> canary = new SoftReference<>(new Object());
    for (long held = 0;
        held < wanted && !looksToHold(bytes - held, fullness);
        held += TRIAL_BYTES) {
      if (wanted > Runtime.getRuntime().maxMemory() || canary.get() == null) {
        return false;
      }
      trial.add(new SoftReference<>(new byte[TRIAL_BYTES]));
    }
    Reference.reachabilityFence(trial);
    return canary.get() != null;
  }
}
