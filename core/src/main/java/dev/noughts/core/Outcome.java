package dev.noughts.core;

import java.util.Optional;

/** How a game ended. */
public enum Outcome {
  FIRST_WINS,
  SECOND_WINS,
  DRAW;

  /** Returns the outcome in which {@code winner} has won. */
  public static Outcome winFor(Player winner) {
    return winner == Player.FIRST ? FIRST_WINS : SECOND_WINS;
  }

  /** Returns the winner, or nothing for a draw. */
  public Optional<Player> winner() {
    return this == DRAW
        ? Optional.empty()
        : Optional.of(this == FIRST_WINS ? Player.FIRST : Player.SECOND);
  }

  /** Returns this outcome as {@code player} sees it, never {@link Value#UNKNOWN}. */
  public Value valueFor(Player player) {
    if (this == DRAW) {
      return Value.DRAW;
    }
    return this == winFor(player) ? Value.WIN : Value.LOSS;
  }
}
