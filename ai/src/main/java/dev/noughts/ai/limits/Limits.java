package dev.noughts.ai.limits;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * What one call may spend.
 *
 * @param depth the most plies that a guess looks ahead
 */
public record Limits(long nanos, long nodes, int threads, int depth) {
  public static final long NONE = Long.MAX_VALUE;

  public Limits(long nanos, long nodes, int threads) {
    this(nanos, nodes, threads, Integer.MAX_VALUE);
  }

  public Limits withDepth(int plies) {
    checkArgument(plies > 0, "The depth must be positive: %s", plies);
    return new Limits(nanos, nodes, threads, plies);
  }

  public Limits withTime(Duration limit) {
    checkArgument(limit.compareTo(Duration.ZERO) > 0, "The time must be positive: %s", limit);
    return new Limits(TimeUnit.NANOSECONDS.convert(limit), nodes, threads, depth);
  }

  public Limits withNodes(long limit) {
    checkArgument(limit > 0, "The node limit must be positive: %s", limit);
    return new Limits(nanos, limit, threads, depth);
  }

  public Limits withThreads(int count) {
    checkArgument(1 <= count && count <= 256, "Threads must be from 1 to 256, not %s", count);
    return new Limits(nanos, nodes, count, depth);
  }
}
