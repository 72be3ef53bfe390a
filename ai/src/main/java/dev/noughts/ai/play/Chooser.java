package dev.noughts.ai.play;

import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Set;

/** A way to choose a move that proves nothing, and does better the longer it may take. */
public interface Chooser<B extends Board, M extends Move> {
  /**
   * What to choose from.
   *
   * @param count how many of the moves to rank
   * @param earlier the positions that the game has been in, to which a return counts as a draw
   */
  record Request<B, M>(B board, List<M> moves, int count, Set<B> earlier) {
    public Request(B board, List<M> moves) {
      this(board, moves, 1, Set.of());
    }
  }

  /**
   * Returns as many moves as requested, or all if they are fewer, the best first. It takes all that
   * the limits allow, unless more search would change nothing.
   */
  List<RatedLine<M>> choose(Request<B, M> request, Meter meter);
}
