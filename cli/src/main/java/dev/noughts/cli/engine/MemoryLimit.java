package dev.noughts.cli.engine;

/**
 * Keeps the whole process within the manager's {@code max_memory}, which arrives too late for
 * {@code -Xmx}. The transposition tables get a share, and a garbage collection shrinks the heap
 * whenever it has outgrown the limit.
 */
final class MemoryLimit {
  /** The JVM's code, classes, stacks and compilers, and the garbage between two checks. */
  private static final long NON_HEAP_BYTES = 130L << 20;

  private static final long MIN_HEAP = 32L << 20;

  private final long heap;
  private long shrunkTo;

  /** 0 means no limit. */
  MemoryLimit(long bytes) {
    heap = bytes <= 0 ? Long.MAX_VALUE : Math.max(bytes - NON_HEAP_BYTES, MIN_HEAP);
  }

  /** A collection leaves the heap up to 70% free, so live data must stay under a third of it. */
  long forTables() {
    return heap == Long.MAX_VALUE ? heap : heap / 4;
  }

  void enforce() {
    Runtime runtime = Runtime.getRuntime();
    // A heap that would not shrink last time, as under -Xms, is not worth another pause.
    if (runtime.totalMemory() > Math.max(heap, shrunkTo)) {
      System.gc();
      shrunkTo = runtime.totalMemory();
    }
  }
}
