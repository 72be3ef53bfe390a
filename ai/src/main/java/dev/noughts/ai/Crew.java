package dev.noughts.ai;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one job on several threads, the calling one among them, and leaves none behind. */
final class Crew {
  private Crew() {}

  /** Runs the job once on each thread. If one throws, the others are stopped and this rethrows. */
  static void run(Meter meter, int threads, Consumer<Meter.Counter> job) {
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable shift =
        () -> {
          Meter.Counter counter = meter.newCounter(() -> failure.get() != null);
          try {
            job.accept(counter);
          } catch (RuntimeException | Error e) {
            // A stop that merely follows from a real fault must not hide it.
            failure.updateAndGet(old -> old == null || old instanceof Meter.Stop ? e : old);
          } finally {
            counter.flush();
          }
        };
    List<Thread> helpers = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      Thread helper = new Thread(shift, "noughts-search-" + i);
      helper.setDaemon(true);
      helper.start();
      helpers.add(helper);
    }
    shift.run();
    helpers.forEach(Uninterruptibles::joinUninterruptibly);
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
    }
  }
}
