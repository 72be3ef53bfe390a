package dev.noughts.ai;

import dev.noughts.core.search.Budget;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Holds an oracle to the solver's limits. */
record OracleBudget(Meter meter, Limits limits) implements Budget {
  private static final long NANOS_PER_NODE = 15;
  private static final long NODES_WORTH_A_THREAD = 50_000;

  @Override
  public boolean allowsBook() {
    return limits.book();
  }

  @Override
  public boolean affords(long bytes, long nodes) {
    if (nodes > meter.nodesLeft()
        || nodes / limits.threads() > meter.nanosLeft() / NANOS_PER_NODE) {
      return false;
    }
    if (bytes > limits.bytes() || !heapHolds(bytes)) {
      meter.wantHeap(bytes);
      return false;
    }
    meter.expect(nodes);
    return true;
  }

  private static boolean heapHolds(long bytes) {
    // The collector needs some room of its own.
    Runtime runtime = Runtime.getRuntime();
    long spare = runtime.maxMemory() / 8 * 7 - bytes;
    if (spare > 0 && runtime.totalMemory() - runtime.freeMemory() > spare) {
      System.gc(); // What looks used may be an earlier table that nothing refers to.
    }
    return runtime.totalMemory() - runtime.freeMemory() <= spare;
  }

  @Override
  public void run(int count, long nodesEach, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    long worthwhile = Math.max(1, Math.min(count, count * nodesEach / NODES_WORTH_A_THREAD));
    Crew.run(
        meter,
        (int) Math.min(limits.threads(), worthwhile),
        counter -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            counter.add(nodesEach);
            task.accept(i);
          }
        });
  }
}
