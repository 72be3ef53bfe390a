package dev.noughts.ai;

/** What one solver may spend: time and nodes for each call, and memory and threads in all. */
record Limits(long nanos, long nodes, long bytes, int threads, boolean book) {
  static final long NONE = Long.MAX_VALUE;

  long tableBytes() {
    return Math.min(bytes, Runtime.getRuntime().maxMemory() / 4);
  }
}
