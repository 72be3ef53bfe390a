package dev.noughts.ai.limits;

import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * A lock that lets one call at a time use something, and that a call with a time limit gives up on.
 */
public final class CallLock {
  private static final long POLL_NANOS = 200_000;

  private final Lock lock = new ReentrantLock();

  /**
   * Returns the result of {@code work}, or nothing if half the call's time passes before its turn.
   */
  public <T> Optional<T> pass(Meter meter, Supplier<T> work) {
    while (!lock.tryLock()) {
      if (!meter.isEarlierThan(0.5)) {
        return Optional.empty();
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    try {
      return Optional.of(work.get());
    } finally {
      lock.unlock();
    }
  }
}
