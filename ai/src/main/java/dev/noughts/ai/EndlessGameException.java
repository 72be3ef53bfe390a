package dev.noughts.ai;

import dev.noughts.core.Board;

/** Thrown when a game repeats a position, or when the solver follows it past 1,000 plies. */
public final class EndlessGameException extends IllegalStateException {
  static final int MAX_PLIES = 1000;
  private static final long serialVersionUID = 1;

  private EndlessGameException(String message) {
    super(message);
  }

  static EndlessGameException repeats(Board board) {
    return new EndlessGameException(
        "The game repeats the position " + board + ", and the solver needs games that end");
  }

  static EndlessGameException tooDeep() {
    return new EndlessGameException(
        "The game runs past the solver's limit of " + MAX_PLIES + " plies, or repeats a position");
  }
}
