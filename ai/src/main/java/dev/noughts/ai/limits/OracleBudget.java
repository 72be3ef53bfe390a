package dev.noughts.ai.limits;

import com.google.common.math.LongMath;
import dev.noughts.core.search.Budget;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Holds an oracle to the solver's limits, for one turn. */
public final class OracleBudget implements Budget {
  private static final long NANOS_PER_NODE = 15;
  private static final long NODES_WORTH_A_THREAD = 50_000;

  private final Meter meter;
  private final Memory.Account memory;
  private final Optional<Scratch> scratch;
  private final boolean book;
  private final long turnNodes;
  private boolean postponed;

  /** Work of more than {@code turnNodes} is put off, but once begun it runs to the call's limit. */
  public OracleBudget(
      Meter meter, Memory.Account memory, Optional<Scratch> scratch, boolean book, long turnNodes) {
    this.meter = meter;
    this.memory = memory;
    this.scratch = scratch;
    this.book = book;
    this.turnNodes = turnNodes;
  }

  /** Returns whether the oracle was refused something that a longer turn might afford. */
  public boolean wasPostponed() {
    return postponed;
  }

  @Override
  public boolean allowsBook() {
    return book;
  }

  @Override
  public boolean affords(long bytes, long nodes) {
    long nanos = LongMath.saturatedMultiply(nodes / meter.threads(), NANOS_PER_NODE);
    if (!meter.hasLeft(nodes, nanos, /* wholeCall= */ true)) {
      return false;
    } else if ((postponed
            || nodes > turnNodes
            || !meter.hasLeft(nodes, nanos, /* wholeCall= */ false))
        && memory.mayHold(bytes)) {
      postponed = true;
      return false;
    } else if (!memory.hold(bytes)) {
      meter.wantHeap(bytes);
      return false;
    }
    meter.expect(nodes);
    return true;
  }

  @Override
  public Optional<Path> scratch() {
    return scratch.map(it -> it.folder);
  }

  @Override
  public void reserve(long heapBytes, long diskBytes, long nodes) {
    Scratch.Room room = new Scratch.Room(heapBytes, diskBytes);
    scratch.orElseThrow().reserve(room, memory);
    meter.expect(nodes);
    meter.announce(room);
  }

  @Override
  public void run(int count, long nodesEach, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    long worthwhile = Math.max(1, Math.min(count, count * nodesEach / NODES_WORTH_A_THREAD));
    Team.runAll(
        meter,
        (int) Math.min(meter.threads(), worthwhile),
        counter -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            counter.add(nodesEach);
            task.accept(i);
          }
        });
  }
}
