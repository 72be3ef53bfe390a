package dev.noughts.core.search;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.ScoredRules;

/**
 * A cursor of {@link ScoredRules} that can tell the final score, so that margins are searched with
 * it too. Positions may share a {@link #key} only if best play also gives the side to move the same
 * margin in both.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public interface ScoredCursor<B extends Board, M extends Move> extends Cursor<B, M> {
  /** Returns what {@link ScoredRules#margin} returns here. Called only once the game is over. */
  int margin();
}
