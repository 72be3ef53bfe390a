package dev.noughts.ai;

import java.time.Duration;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** How far a search has come. Immutable. */
public final class Progress {
  private final long nodes;
  private final Duration elapsed;
  private final OptionalDouble fraction;
  private final OptionalLong heapWanted;

  Progress(long nodes, Duration elapsed, OptionalDouble fraction, OptionalLong heapWanted) {
    this.nodes = nodes;
    this.elapsed = elapsed;
    this.fraction = fraction;
    this.heapWanted = heapWanted;
  }

  /** Returns how many positions the call has searched. */
  public long nodes() {
    return nodes;
  }

  /** Returns the time since the call began. */
  public Duration elapsed() {
    return elapsed;
  }

  /** Returns how much of the present step is done, from 0 to 1, if its length is known. */
  public OptionalDouble fraction() {
    return fraction;
  }

  /**
   * Returns the bytes that a faster method needs, if the solver had to do without it for memory.
   */
  public OptionalLong heapWanted() {
    return heapWanted;
  }

  @Override
  public String toString() {
    return nodes + " nodes in " + elapsed;
  }
}
