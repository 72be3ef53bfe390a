package dev.noughts.ai.limits;

import com.google.common.base.Ticker;
import com.google.common.math.LongMath;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Counts the time and nodes of one call. Work that ticks or checks runs {@link #within} an
 * allowance, and is unwound to there when it reaches a limit.
 */
public final class Meter {
  /** How far a call has come. */
  public record Reading(
      long nodes,
      Duration elapsed,
      OptionalDouble fraction,
      OptionalLong heapWanted,
      Optional<Scratch.Room> room,
      int depth,
      List<Move> line,
      List<SearchInfo.Variation> variations,
      OptionalDouble estimatedFraction,
      Map<Move, Set<Value>> moveValues) {}

  private static final long REPORT_NANOS = 100_000_000;
  private static final long CHECK_NANOS = 200_000;
  private static final long GRACE_NANOS = 10_000_000;
  private static final int MAX_STRIDE = 128;

  private final Thread caller = Thread.currentThread();
  private final Limits limits;
  private final boolean pacedByNodes;
  private final Ticker clock;
  private final long start;
  private final AtomicLong nodes = new AtomicLong();
  private final Consumer<Reading> listener;
  private final SearchInfo info = new SearchInfo();
  private final Counter own = new Counter(() -> false);

  // Only the calling thread writes these, and the limits only while no helper runs.
  private long maxNanos;
  private long maxNodes;
  private long nextReport = REPORT_NANOS;
  private long stepStart;
  private long stepNodes;
  private OptionalLong heapWanted = OptionalLong.empty();
  private Optional<Scratch.Room> room = Optional.empty();

  public Meter(Limits limits, Ticker clock, Consumer<Reading> listener) {
    this(limits, clock, listener, /* pacedByNodes= */ false);
  }

  private Meter(Limits limits, Ticker clock, Consumer<Reading> listener, boolean pacedByNodes) {
    this.pacedByNodes = pacedByNodes;
    this.limits = limits;
    this.clock = clock;
    this.start = clock.read();
    this.maxNanos = limits.nanos();
    this.maxNodes = limits.nodes();
    this.listener = listener;
  }

  /**
   * Returns a meter for work that is measured in nodes, within what is left here. The clock stops
   * it only if it is far behind, so that a pause or a cold JVM does not change its result.
   */
  public Meter forWork(Limits work) {
    Limits both =
        new Limits(
            hasTimeLimit() ? Math.max(1, nanosLeft()) : Limits.NONE,
            limits.nodes() == Limits.NONE
                ? work.nodes()
                : Math.min(work.nodes(), Math.max(1, nodesLeft())),
            work.threads(),
            Math.min(work.depth(), maxDepth()));
    return new Meter(both, clock, reading -> report(), /* pacedByNodes= */ true);
  }

  /** Runs {@code work} on a share of what is left; returns nothing if that was too little. */
  public <T> Optional<T> onShare(double share, Supplier<T> work) {
    return within(Allowance.ofShare(share), work);
  }

  /** Runs {@code work} on at most {@code count} nodes; returns nothing if that was too little. */
  public <T> Optional<T> onNodes(long count, Supplier<T> work) {
    return within(Allowance.ofNodes(count), work);
  }

  /** Runs work that may find nothing; returns nothing also if the allowance was too little. */
  public <T> Optional<T> attempt(Allowance allowance, Supplier<Optional<T>> work) {
    return within(allowance, work).flatMap(found -> found);
  }

  /** Runs {@code work} until it ends or the allowance does, and returns whether it ended. */
  public boolean run(Allowance allowance, Runnable work) {
    return within(
            allowance,
            () -> {
              work.run();
              return true;
            })
        .isPresent();
  }

  /** Runs work that must not search: any search that it tries ends at once. */
  public void withNoNodes(Runnable work) {
    long outerNodes = maxNodes;
    maxNodes = 0;
    try {
      work.run();
    } finally {
      maxNodes = outerNodes;
    }
  }

  /** Returns the result of {@code work}, or nothing if the allowance was too little. */
  public <T> Optional<T> within(Allowance allowance, Supplier<T> work) {
    long outerNanos = maxNanos;
    long outerNodes = maxNodes;
    maxNanos = narrow(nanos(), maxNanos, Math.max(allowance.share(), pacedByNodes ? 0.5 : 0));
    maxNodes =
        Math.min(
            narrow(nodes(), maxNodes, allowance.share()),
            LongMath.saturatedAdd(nodes(), allowance.nodes()));
    try {
      own.restart();
      return isExhausted() ? Optional.empty() : Optional.of(work.get());
    } catch (Unwind e) {
      return Optional.empty();
    } finally {
      maxNanos = outerNanos;
      maxNodes = outerNodes;
      own.restart();
    }
  }

  private static long narrow(long spent, long limit, double share) {
    return limit == Limits.NONE || share == 1
        ? limit
        : Math.min(limit, spent + (long) ((limit - spent) * share));
  }

  /**
   * Returns a test of whether there is still time for the little work that every answer needs. It
   * holds for a moment even if the limits have run out.
   */
  public BooleanSupplier grace() {
    long end = nanos() + GRACE_NANOS;
    return () -> {
      long now = nanos();
      return now < end || (now < limits.nanos() && !caller.isInterrupted());
    };
  }

  /** Returns the calling thread's counter. */
  public Counter counter() {
    return own;
  }

  /** Returns a counter for one thread of several, which also stops once {@code done} holds. */
  Counter newCounter(BooleanSupplier done) {
    return new Counter(done);
  }

  public int threads() {
    return limits.threads();
  }

  public int maxDepth() {
    return limits.depth();
  }

  public boolean hasTimeLimit() {
    return limits.nanos() != Limits.NONE;
  }

  public SearchInfo info() {
    return info;
  }

  public long nodes() {
    own.flush();
    return nodes.get();
  }

  /** Counts the nodes of work that had a meter of its own. Any thread may call this. */
  public void addNodes(long count) {
    nodes.addAndGet(count);
  }

  public Duration elapsed() {
    return Duration.ofNanos(nanos());
  }

  /** Returns whether the call has a limit on its time or nodes. */
  public boolean isLimited() {
    return hasTimeLimit() || limits.nodes() != Limits.NONE;
  }

  /** Returns how much of the whole call's time or nodes is spent, from 0 to 1. */
  public double spent() {
    return Math.max(
        pacedByNodes ? 0 : (double) nanos() / limits.nanos(), (double) nodes() / limits.nodes());
  }

  /** Returns whether less than this share of the call's time has passed, with no interrupt. */
  public boolean isEarlierThan(double share) {
    return nanos() < share * limits.nanos() && !caller.isInterrupted();
  }

  public boolean isExhausted() {
    return caller.isInterrupted() || nanos() >= maxNanos || nodes.get() >= maxNodes;
  }

  /** Says which limit has ended the call, as the end of a sentence. */
  public String whyStopped() {
    return caller.isInterrupted()
        ? "was interrupted"
        : "ran out of " + (nodes() >= limits.nodes() ? "nodes" : "time");
  }

  /** Unwinds if a limit is reached. */
  public void check() {
    own.check();
  }

  /** Returns whether the present allowance, or else the {@code wholeCall}, has so much left. */
  boolean hasLeft(long count, long nanos, boolean wholeCall) {
    return count <= (wholeCall ? limits.nodes() : maxNodes) - nodes()
        && nanos <= (wholeCall ? limits.nanos() : maxNanos) - nanos();
  }

  public long nodesLeft() {
    return maxNodes - nodes();
  }

  public long nanosLeft() {
    return maxNanos - nanos();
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

  void announce(Scratch.Room reserved) {
    room = Optional.of(reserved);
    report();
  }

  private long nanos() {
    return clock.read() - start;
  }

  private void report() {
    nextReport = nanos() + REPORT_NANOS;
    long done = nodes.get() - stepStart;
    OptionalDouble fraction =
        done < stepNodes ? OptionalDouble.of((double) done / stepNodes) : OptionalDouble.empty();
    listener.accept(
        new Reading(
            nodes.get(),
            elapsed(),
            fraction,
            heapWanted,
            room,
            info.depth(),
            info.line(),
            info.variations(),
            info.fraction(),
            info.moveValues()));
  }

  /** One thread's count of nodes. It reads the clock less often the faster they come. */
  public final class Counter {
    private final BooleanSupplier done;
    private long pending;
    private long polls;
    private long stride;
    private long lastCheck;
    private long turnStart;

    private Counter(BooleanSupplier done) {
      this.done = done;
    }

    /** Counts one node, or unwinds. */
    public void tick() {
      if (pending >= stride) {
        check();
      }
      pending++;
    }

    /** Unwinds at a limit without counting a node, for work on one node that may take long. */
    public void poll() {
      if (polls++ >= stride) {
        check();
      }
    }

    /** Counts many nodes, or unwinds. */
    public void add(long count) {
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
      polls = 0;
      long now = nanos();
      if (now >= nextReport && Thread.currentThread() == caller) {
        report();
      }
      if (now - turnStart >= Processors.TURN_NANOS && hasTimeLimit()) {
        rest(now);
      }
      if (done.getAsBoolean() || isExhausted()) {
        throw new Unwind();
      }
      stride = now - lastCheck < CHECK_NANOS ? Math.min(2 * stride + 1, MAX_STRIDE) : 1;
      stride = Math.min(stride, maxNodes - nodes.get());
      lastCheck = now;
    }

    private void rest(long now) {
      long nanos = Math.min(Processors.restNanos(), limits.nanos() - now);
      if (nanos > 0) {
        LockSupport.parkNanos(nanos);
      }
      turnStart = nanos > 0 ? nanos() : now;
    }
  }
}
