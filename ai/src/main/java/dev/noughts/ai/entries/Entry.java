package dev.noughts.ai.entries;

import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.Optional;

/**
 * One proved fact about an unfinished position.
 *
 * @param bounds on its {@link Score}, for the side to move
 * @param move one that achieves the lower bound, if the bounds settle the value
 */
public record Entry<B extends Board, M extends Move>(B board, int bounds, Optional<M> move) {

  /** Returns the bounds that the move promises for the position after it. */
  public int boundsAfter(B next) {
    return Score.after(
        Score.bounds(Score.lower(bounds), Score.END), next.toMove() == board.toMove());
  }
}
