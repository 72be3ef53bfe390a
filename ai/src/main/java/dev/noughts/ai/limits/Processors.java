package dev.noughts.ai.limits;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * Shares the processors among the calls that have a time limit, whatever their solvers.
 *
 * <p>Left to the operating system, fifty searches each wait long for a turn in which to see that
 * their time is up, and they starve the JIT compiler, the collector and the host. So in a crowd
 * each search sleeps for the others' turns, and wakes when its own time ends.
 */
public final class Processors {
  private static final int COUNT = Runtime.getRuntime().availableProcessors();

  /** So many searches stay awake for each processor, so that none idles while one wakes up. */
  private static final int AWAKE_PER_PROCESSOR = 2;

  static final long TURN_NANOS = 1_000_000;

  private static final AtomicInteger CALLS = new AtomicInteger();

  private Processors() {}

  /** Runs a call. It gets no helper threads if other calls already fill the processors. */
  public static <T> T admit(Limits limits, Function<Limits, T> call) {
    if (limits.nanos() == Limits.NONE) {
      return call.apply(limits);
    }
    try {
      return call.apply(CALLS.incrementAndGet() > COUNT ? limits.withThreads(1) : limits);
    } finally {
      CALLS.decrementAndGet();
    }
  }

  /** Returns how long a search should sleep after a turn. */
  static long restNanos() {
    long awake = (long) AWAKE_PER_PROCESSOR * COUNT;
    return TURN_NANOS * Math.max(0, CALLS.get() - awake) / awake;
  }
}
