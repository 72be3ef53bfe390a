package dev.noughts.core.search;

import java.nio.file.Path;
import java.util.Optional;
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
   * Returns the folder in which the oracle may work on disk, if the user has given one. The oracle
   * resumes from what it finds there, and deletes its files when it is done. It reports a fault of
   * the disk by an {@link java.io.UncheckedIOException}.
   */
  default Optional<Path> scratch() {
    return Optional.empty();
  }

  /**
   * Announces work in the {@link #scratch} folder, in place of {@link #affords}. Such work begins
   * whatever the time limit, since a later call can go on with it.
   *
   * @param heapBytes the total that the oracle will hold
   * @param diskBytes the most by which its files will grow
   * @param nodes the steps that are left
   * @throws RuntimeException of the solver's own if there is no room; the oracle must let it pass
   */
  default void reserve(long heapBytes, long diskBytes, long nodes) {}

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
