package dev.noughts.variants.retrograde;

import dev.noughts.core.search.Budget;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;

/** Runs so many tasks, and then reaches its limit. */
final class Tasks implements Budget {
  long diskReserved;
  long nodesReserved;
  private int left;

  Tasks(int count) {
    left = count;
  }

  @Override
  public boolean allowsBook() {
    return false;
  }

  @Override
  public boolean affords(long bytes, long nodes) {
    return true;
  }

  @Override
  public void reserve(long heapBytes, long diskBytes, long nodes) {
    diskReserved = diskBytes;
    nodesReserved = nodes;
  }

  @Override
  public void run(int count, long nodesEach, IntConsumer task) {
    for (int i = count - 1; i >= 0; i--) {
      if (nodesEach > 0 && left-- == 0) {
        throw new CancellationException();
      }
      task.accept(i);
    }
  }
}
