package dev.noughts.core;

import dev.noughts.core.search.ScoredCursor;

/**
 * Rules of a game that is won on points, such as Othello. The solver can then prove by how much a
 * position is won, and the best player plays for the largest lead that it can prove.
 *
 * <p>Margins are proved only for a game whose positions do not {@linkplain #mayRepeat repeat}. They
 * are searched with the game's cursor if that is a {@link ScoredCursor}, and otherwise with these
 * rules. A position and its {@linkplain #canonical canonical form} must give the side to move the
 * same margin.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public interface ScoredRules<B extends Board, M extends Move> extends Rules<B, M> {
  /**
   * Returns the first player's lead in a finished game, from -10,000 to 10,000. It is positive if
   * the first player has won, negative if the second has, and 0 for a draw.
   */
  int margin(B finished);
}
