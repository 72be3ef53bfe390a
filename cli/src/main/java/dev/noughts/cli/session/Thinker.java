package dev.noughts.cli.session;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search at a time on a thread of its own. A search changes nothing itself: it hands its
 * news to an executor, and they take effect on the thread that calls {@link #deliver}. So a session
 * needs no lock, and an abandoned search can do no harm.
 */
final class Thinker<B extends Board, M extends Move> {
  private final Supplier<Solver<B, M>> solver;
  private final Semaphore hasNews = new Semaphore(0);

  /** One thread, so that a player that is slow to stop is never asked for two moves at once. */
  private final Executor worker =
      new ThreadPoolExecutor(
          0,
          1,
          5,
          SECONDS,
          new LinkedBlockingQueue<>(),
          new ThreadFactoryBuilder().setNameFormat("noughts-thinker").setDaemon(true).build());

  /** The search whose news are wanted. */
  private @Nullable Search current;

  /** The search that has the thread, which may be an abandoned one. */
  private volatile @Nullable Search running;

  Thinker(GameRecord<B, M> game, Computer computer) {
    // A person who moves first need not wait for the solver.
    solver = Suppliers.memoize(() -> computer.solver(game, this::report));
  }

  Solver<B, M> solver() {
    return solver.get();
  }

  void start(Activity activity, Consumer<Executor> work) {
    abandon();
    current = new Search(activity, work);
    worker.execute(current::run);
  }

  Activity activity() {
    return current == null ? Activity.NONE : current.activity;
  }

  Optional<Progress> progress() {
    return Optional.ofNullable(current).map(search -> search.progress);
  }

  /** Lets the news so far take effect, and throws whatever the search has thrown. */
  void deliver() {
    hasNews.drainPermits();
    while (current != null && !current.news.isEmpty()) {
      current.news.remove().run();
    }
  }

  /** Waits until there is something to deliver. Any thread may call this. */
  void awaitNews(Duration patience) {
    var unused = Uninterruptibles.tryAcquireUninterruptibly(hasNews, patience);
  }

  /** Makes the search end with what it has. */
  void hurry() {
    if (current != null) {
      current.interrupt();
    }
  }

  void abandon() {
    if (current != null) {
      current.abandoned = true;
      current.interrupt();
      current = null;
    }
  }

  private void report(Progress progress) {
    Search search = running;
    // What the computer thinks of its own move is not shown.
    if (search != null && search.activity == Activity.HINTING) {
      search.progress = progress;
      hasNews.release();
    }
  }

  private final class Search {
    final Activity activity;
    final Consumer<Executor> work;
    final Queue<Runnable> news = new ConcurrentLinkedQueue<>();
    volatile @Nullable Progress progress;
    volatile boolean abandoned;
    private boolean interrupted;
    private @Nullable Thread thread;

    Search(Activity activity, Consumer<Executor> work) {
      this.activity = activity;
      this.work = work;
    }

    void run() {
      running = this;
      runOn(Thread.currentThread());
      try {
        if (!abandoned) {
          work.accept(this::tell);
        }
        tell(() -> current = null);
      } catch (Throwable fault) {
        tell(() -> fail(fault));
      } finally {
        runOn(null);
      }
    }

    private void tell(Runnable change) {
      news.add(change);
      hasNews.release();
    }

    private void fail(Throwable fault) {
      current = null;
      Throwables.throwIfUnchecked(fault);
      throw new IllegalStateException(fault);
    }

    private synchronized void runOn(@Nullable Thread owner) {
      thread = owner;
      if (interrupted) {
        interrupt();
      }
    }

    synchronized void interrupt() {
      interrupted = true;
      if (thread != null) {
        thread.interrupt();
      }
    }
  }
}
