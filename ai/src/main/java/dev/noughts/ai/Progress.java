package dev.noughts.ai;

import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Scratch;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;

/** How far a search has come. Immutable. */
public final class Progress {
  private final Meter.Reading reading;

  Progress(Meter.Reading reading) {
    this.reading = reading;
  }

  /** Returns how many positions the call has searched. */
  public long nodes() {
    return reading.nodes();
  }

  /** Returns the time since the call began. */
  public Duration elapsed() {
    return reading.elapsed();
  }

  /**
   * Returns how many plies deep the search has looked, or 0. While it tries for a proof, that is
   * the length up to which it has ruled out a win; while it guesses, the depth of the guess.
   */
  public int depth() {
    return reading.depth();
  }

  /**
   * Returns the line that the search now holds best, or nothing yet: legal moves in a row from the
   * position asked about. It is no proof, and may change.
   */
  public List<Move> line() {
    return reading.line();
  }

  /**
   * Returns the best few lines of the latest search without a proof, the best first, or nothing
   * yet. All are guesses, and may change.
   */
  public List<Line<Move>> lines() {
    return reading.variations().stream()
        .map(it -> Line.<Move>guessed(it.line(), it.expected(), it.depth()))
        .toList();
  }

  /** Returns how much of the present step is done, from 0 to 1, if its length is known. */
  public OptionalDouble fraction() {
    return reading.fraction();
  }

  /**
   * Returns a guess at how much of the present question is answered, from 0 to 1, where {@link
   * #fraction} cannot tell. A value takes up to two questions and a distance several. The guess
   * falls back when a move that was tried for a win fails.
   */
  public OptionalDouble estimatedFraction() {
    return reading.estimatedFraction();
  }

  /**
   * Returns the values that are still possible for each move of which something is proved, for the
   * player who makes it. A move with one value is solved.
   */
  public Map<Move, Set<Value>> moveValues() {
    return reading.moveValues();
  }

  /**
   * Returns the bytes that a faster method needs, if the solver had to do without it for memory.
   */
  public OptionalLong heapWanted() {
    return reading.heapWanted();
  }

  /** Returns the bytes of heap that work {@linkplain Solver.Builder#scratch on disk} has taken. */
  public OptionalLong heapReserved() {
    return reading.room().stream().mapToLong(Scratch.Room::heapBytes).findFirst();
  }

  /** Returns the most bytes by which that work will grow its files, if it has begun. */
  public OptionalLong diskReserved() {
    return reading.room().stream().mapToLong(Scratch.Room::diskBytes).findFirst();
  }

  @Override
  public String toString() {
    return nodes() + " nodes in " + elapsed();
  }
}
