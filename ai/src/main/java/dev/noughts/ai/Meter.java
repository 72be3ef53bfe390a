package dev.noughts.ai;

import com.google.common.math.LongMath;
import dev.noughts.core.Move;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Counts the time and nodes of one call, and stops a search that reaches a limit. */
final class Meter {
  /** Unwinds a search. Nothing unfinished is stored on the way. */
  static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private static final long REPORT_NANOS = 100_000_000;
  private static final long CHECK_NANOS = 200_000;
  private static final int MAX_STRIDE = 32;

  private final Thread caller = Thread.currentThread();
  private final long start = System.nanoTime();
  private final AtomicLong nodes = new AtomicLong();
  private final Consumer<Progress> listener;
  private final Counter own = new Counter(() -> false);

  // Only the calling thread writes these, and the limits only while no helper runs.
  private long maxNanos;
  private long maxNodes;
  private long nextReport = REPORT_NANOS;
  private long stepStart;
  private long stepNodes;
  private OptionalLong heapWanted = OptionalLong.empty();

  Meter(Limits limits, Consumer<Progress> listener) {
    this.maxNanos = limits.nanos();
    this.maxNodes = limits.nodes();
    this.listener = listener;
  }

  /** Runs {@code search} on a share of what is left; returns nothing if that was too little. */
  <T> Optional<T> attempt(double share, long mostNodes, Supplier<T> search) {
    long outerNanos = maxNanos;
    long outerNodes = maxNodes;
    long spent = nodes();
    maxNanos = narrow(nanos(), maxNanos, share);
    maxNodes = Math.min(narrow(spent, maxNodes, share), LongMath.saturatedAdd(spent, mostNodes));
    try {
      own.check();
      return Optional.of(search.get());
    } catch (Stop e) {
      return Optional.empty();
    } finally {
      maxNanos = outerNanos;
      maxNodes = outerNodes;
      own.restart();
    }
  }

  private static long narrow(long spent, long limit, double share) {
    return limit == Limits.NONE ? limit : Math.min(limit, spent + (long) ((limit - spent) * share));
  }

  /** Returns the calling thread's counter. */
  Counter counter() {
    return own;
  }

  /** Returns a counter for one thread of several, which also stops once {@code done} holds. */
  Counter newCounter(BooleanSupplier done) {
    return new Counter(done);
  }

  /** Returns a counter that never stops, for the little work that every answer needs. */
  Counter freeCounter() {
    return new Counter(() -> false) {
      @Override
      void tick() {}
    };
  }

  long nodes() {
    own.flush();
    return nodes.get();
  }

  long nodesLeft() {
    return maxNodes - nodes();
  }

  long nanosLeft() {
    return maxNanos - nanos();
  }

  boolean exhausted() {
    return caller.isInterrupted() || nanos() >= maxNanos || nodes.get() >= maxNodes;
  }

  /** Throws {@link Stop} if a limit is reached. */
  void check() {
    own.check();
  }

  /** Notes that a step of a known number of nodes begins. */
  void expect(long count) {
    stepStart = nodes();
    stepNodes = count;
  }

  void wantHeap(long bytes) {
    if (heapWanted.isEmpty()) {
      heapWanted = OptionalLong.of(bytes);
      report();
    }
  }

  <M extends Move> Solution<M> stamp(Finding<M> finding) {
    return new Solution<>(finding, nodes(), Duration.ofNanos(nanos()));
  }

  private long nanos() {
    return System.nanoTime() - start;
  }

  private void report() {
    nextReport = nanos() + REPORT_NANOS;
    long done = nodes.get() - stepStart;
    OptionalDouble fraction =
        done < stepNodes ? OptionalDouble.of((double) done / stepNodes) : OptionalDouble.empty();
    listener.accept(new Progress(nodes.get(), Duration.ofNanos(nanos()), fraction, heapWanted));
  }

  /** One thread's count of nodes. It reads the clock less often the faster they come. */
  class Counter {
    private final BooleanSupplier done;
    private long pending;
    private long stride = 1;
    private long lastCheck;

    private Counter(BooleanSupplier done) {
      this.done = done;
    }

    /** Counts one node, or throws {@link Stop}. */
    void tick() {
      if (pending >= stride) {
        check();
      }
      pending++;
    }

    /** Counts many nodes, or throws {@link Stop}. */
    void add(long count) {
      check();
      pending += count;
    }

    void flush() {
      nodes.addAndGet(pending);
      pending = 0;
    }

    private void restart() {
      flush();
      stride = 0;
    }

    private void check() {
      flush();
      long now = nanos();
      if (now >= nextReport && Thread.currentThread() == caller) {
        report();
      }
      if (done.getAsBoolean() || exhausted()) {
        throw new Stop();
      }
      stride = now - lastCheck < CHECK_NANOS ? Math.min(2 * stride + 1, MAX_STRIDE) : 1;
      stride = Math.min(stride, maxNodes - nodes.get());
      lastCheck = now;
    }
  }
}
