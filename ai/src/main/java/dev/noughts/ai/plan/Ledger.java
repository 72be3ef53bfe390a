package dev.noughts.ai.plan;

import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Method;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;

/** One call's account of nodes and time, by method. */
public final class Ledger {
  /** What one method has spent. */
  public record Entry(int turns, long nodes, Duration time) {
    public Entry plus(Entry other) {
      return new Entry(turns + other.turns, nodes + other.nodes, time.plus(other.time));
    }
  }

  private final Meter meter;
  private final Map<Method, Entry> entries = new EnumMap<>(Method.class);

  Ledger(Meter meter) {
    this.meter = meter;
  }

  /** Runs one turn of a method, and charges it even if a limit unwinds it. */
  <T> T charge(Method method, Supplier<T> work) {
    long nodes = meter.nodes();
    Duration start = meter.elapsed();
    try {
      return work.get();
    } finally {
      Entry turn = new Entry(1, meter.nodes() - nodes, meter.elapsed().minus(start));
      entries.merge(method, turn, Entry::plus);
    }
  }

  public Map<Method, Entry> entries() {
    return Collections.unmodifiableMap(entries);
  }
}
