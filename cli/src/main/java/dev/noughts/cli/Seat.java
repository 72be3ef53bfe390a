package dev.noughts.cli;

import dev.noughts.ai.Level;
import java.util.Locale;
import java.util.Optional;

/** Who makes one side's moves. */
enum Seat {
  HUMAN,
  RANDOM,
  EASY,
  MEDIUM,
  HARD,
  BEST;

  /** Returns the computer's level, or nothing for a person. */
  Optional<Level> level() {
    return this == HUMAN ? Optional.empty() : Optional.of(Level.valueOf(name()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
