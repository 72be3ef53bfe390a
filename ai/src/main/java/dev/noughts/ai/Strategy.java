package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;

/**
 * A way to choose moves: a computer player. {@link Level} has ready ones, and a lambda will do.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
@FunctionalInterface
public interface Strategy<B extends Board, M extends Move> {
  /** Returns a legal move in a position where the game goes on. */
  M choose(B board);
}
