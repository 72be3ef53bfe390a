package dev.noughts.ai.result;

import dev.noughts.ai.game.History;
import dev.noughts.core.Board;

/**
 * What a caller wants besides the value.
 *
 * @param lines how many lines an analysis must give, or 0 to leave that to the solver
 */
public record Options<B extends Board>(
    boolean distance, boolean margin, int lines, History<B> history) {
  /** An analysis ranks this many guesses, and by default gives as many lines. */
  public static final int GUESSES = 3;

  public static <B extends Board> Options<B> usual() {
    return new Options<>(true, false, 0, History.none());
  }

  public <C extends Board> Options<C> withHistory(History<C> other) {
    return new Options<>(distance, margin, lines, other);
  }
}
