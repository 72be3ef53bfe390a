package dev.noughts.ai.limits;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one job on several threads, including the caller's, and waits until all have ended. */
public final class Team {
  private final AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();
  private volatile boolean unwound;
  private volatile boolean dismissed;

  private Team() {}

  /** Runs the job once on each thread, and unwinds if any of them reaches a limit. */
  public static void runAll(Meter meter, int threads, Consumer<Meter.Counter> job) {
    Team team = new Team();
    team.run(meter, threads, job);
    if (team.unwound) {
      throw new Unwind();
    }
  }

  /** Returns the result of the first thread to finish the job, or unwinds if none does. */
  public static <T> T race(Meter meter, Function<Meter.Counter, T> job) {
    Team team = new Team();
    AtomicReference<@Nullable T> result = new AtomicReference<>();
    team.run(
        meter,
        meter.threads(),
        counter -> {
          result.compareAndSet(null, job.apply(counter));
          team.dismissed = true;
        });
    return Optional.ofNullable(result.get()).orElseThrow(Unwind::new);
  }

  private void run(Meter meter, int threads, Consumer<Meter.Counter> job) {
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < threads; i++) {
        Thread helper = new Thread(() -> work(meter, job), "noughts-search-" + i);
        helper.setDaemon(true);
        helper.start();
        helpers.add(helper);
      }
      work(meter, job);
    } catch (OutOfMemoryError e) {
      fail(e); // No more threads can start, and those that have must not run on.
    }
    helpers.forEach(Uninterruptibles::joinUninterruptibly);
    Throwable thrown = fault.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
    }
  }

  private void work(Meter meter, Consumer<Meter.Counter> job) {
    Meter.Counter counter = meter.newCounter(() -> dismissed);
    try {
      job.accept(counter);
    } catch (Unwind e) {
      unwound = true;
      dismissed = true; // While the caller waits for the others, they cannot see its interrupt.
    } catch (RuntimeException | Error e) {
      fail(e);
    } finally {
      counter.flush();
    }
  }

  private void fail(Throwable cause) {
    fault.compareAndSet(null, cause);
    dismissed = true;
  }
}
