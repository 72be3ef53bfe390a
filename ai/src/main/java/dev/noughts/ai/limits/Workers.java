package dev.noughts.ai.limits;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Shares out jobs that each have a meter of their own, where a {@link Team} shares one job. */
public final class Workers {
  private static final long PATIENCE_MILLIS = 20;

  private Workers() {}

  /**
   * Returns the result of the job for each item, and reports to the meter meanwhile. At its limit
   * it interrupts the jobs, waits for them, and unwinds.
   */
  public static <T, R> List<R> map(Meter meter, List<T> items, Function<T, R> job) {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            meter.threads(),
            new ThreadFactoryBuilder().setNameFormat("noughts-worker-%d").setDaemon(true).build());
    try {
      List<Future<R>> futures =
          items.stream().map(it -> threads.submit(() -> job.apply(it))).toList();
      List<R> results = new ArrayList<>();
      while (results.size() < items.size()) {
        meter.info().showFraction((double) results.size() / items.size());
        meter.check();
        try {
          results.add(
              Uninterruptibles.getUninterruptibly(
                  futures.get(results.size()), PATIENCE_MILLIS, MILLISECONDS));
        } catch (TimeoutException e) {
          // The meter gets another look.
        }
      }
      return results;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
      Uninterruptibles.awaitTerminationUninterruptibly(threads);
    }
  }
}
