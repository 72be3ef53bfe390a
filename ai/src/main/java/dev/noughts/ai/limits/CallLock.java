package dev.noughts.ai.limits;

import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Lets one call at a time use something that threads cannot share. */
public final class CallLock {
  private static final long POLL_NANOS = 200_000;

  private final Lock lock = new ReentrantLock();

  /**
   * Returns the result of {@code work}, or nothing if half the call's time passes before its turn.
   */
  public <T> Optional<T> pass(Meter meter, Supplier<T> work) {
    while (!lock.tryLock()) {
      if (!meter.mayWait()) {
        return Optional.empty();
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return Optional.of(runAndUnlock(work));
  }

  /** Returns the result of {@code work} that a call cannot do without, or unwinds at a limit. */
  public <T> T await(Meter meter, Supplier<T> work) {
    while (!lock.tryLock()) {
      meter.check();
      LockSupport.parkNanos(POLL_NANOS);
    }
    return runAndUnlock(work);
  }

  private <T> T runAndUnlock(Supplier<T> work) {
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }
}
