package dev.noughts.core.search;

import dev.noughts.core.Board;
import dev.noughts.core.Value;

/**
 * A game's own way to prove values without search: a theorem, a book, or a table that it computes.
 *
 * <p>The solver asks about the root position and its children, and searches for whatever stays
 * unknown. An oracle belongs to one solver, which lets one call use it at a time, and may keep what
 * it has computed between calls.
 *
 * @param <B> the game's positions
 */
public interface Oracle<B extends Board> {
  /** Returns at once the value of an unfinished position for the side to move, or UNKNOWN. */
  Value value(B board);

  /**
   * Does whatever lengthy work lets {@link #value} answer for {@code board} and the positions after
   * its moves, if the budget allows. By default there is none.
   */
  default void prepare(B board, Budget budget) {}
}
