package dev.noughts.ai;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.core.Rules;

/**
 * Thrown when a game repeats a position, or when the solver follows it past 1,000 plies, and its
 * rules do not say that it {@linkplain Rules#mayRepeat may repeat}.
 */
public final class EndlessGameException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  EndlessGameException(EndlessPlay cause) {
    super(cause.getMessage(), cause);
  }
}
