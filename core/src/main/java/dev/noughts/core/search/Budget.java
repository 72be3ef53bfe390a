package dev.noughts.core.search;

import java.util.function.IntConsumer;

/** The solver's limits on time, memory and threads, as an {@link Oracle} must obey them. */
public interface Budget {
  /** Returns whether stored answers may be used. */
  boolean allowsBook();

  /**
   * Returns whether there is room for {@code bytes} of heap, and time for {@code nodes} steps of
   * some ten nanoseconds each. The bytes are the total that the oracle will hold: if granted, they
   * replace any earlier reservation. An oracle that is refused may be asked again with more time.
   */
  boolean affords(long bytes, long nodes);

  /**
   * Runs {@code task} once for each number from 0 to {@code count - 1}, in any order and on as many
   * threads as the solver may use. A task should take at most a few milliseconds.
   *
   * @param nodesEach how many of the steps given to {@link #affords} one task counts for
   * @throws RuntimeException of the solver's own if a limit is reached first; the oracle must let
   *     it pass, and may keep for a later call what the tasks that ran have computed
   */
  void run(int count, long nodesEach, IntConsumer task);
}
