package dev.noughts.ai.solve;

import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;

/** One way to answer a {@link Question}. What a turn leaves unfinished, the next one builds on. */
public interface ProofMethod<B extends Board> {
  /**
   * Works on an unfinished position for about {@code nodes}, within the meter's limits. The answer
   * holds for the question's bound on plies; a method that cannot tell distances declines.
   */
  Answer attempt(Question<B> question, long nodes, Meter meter);

  /** Guesses how many times the work of the last unfinished turn is still needed. */
  default double workLeft() {
    return 1;
  }
}
