package dev.noughts.ai.play;

/**
 * A move, and how good it looks to the player who makes it.
 *
 * @param score on the scale of {@link Estimates}
 */
public record Choice<M>(M move, int score) {
  public static <M> Choice<M> unsearched(M move) {
    return new Choice<>(move, 0);
  }

  public boolean seemsLost() {
    return score < -Estimates.MAX;
  }
}
