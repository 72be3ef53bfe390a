package dev.noughts.core.search;

import dev.noughts.core.Board;
import dev.noughts.core.Move;

/**
 * A cursor that lists its game's {@link Features} itself, so that a model needs no board. Each
 * method is called only while the game goes on.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public interface FeatureCursor<B extends Board, M extends Move> extends Cursor<B, M> {
  /** Lists what {@link Features#list} lists for this position, in any order. */
  void features(Features.Sink into);

  /**
   * Removes and adds the features that the last move has changed. It is called only if a move has
   * been played since {@link #moveTo}, and also after later moves were taken back.
   *
   * @return false, as by default and with nothing listed, to have all features listed afresh
   */
  default boolean changedFeatures(Features.Sink into) {
    return false;
  }

  /**
   * Lists in any order the moves that a model may choose its candidates from; by default the {@link
   * #candidateMoves}. With {@link #moveFeatures} it can afford many more than those.
   */
  default void movesToRank(MoveList into) {
    candidateMoves(into);
  }

  /**
   * Lists what any legal move makes or destroys, by default nothing. A model then also learns to
   * rank moves. It leaves out those of the {@link #movesToRank} that good play would hardly choose,
   * and orders the moves of a proof.
   */
  default void moveFeatures(int move, Features.Sink into) {}

  /**
   * Returns whether no move can be better than the first of the {@link #candidateMoves}, as when it
   * stops a win; by default false. A model then judges the position after that move.
   */
  default boolean isForced() {
    return false;
  }
}
