package dev.noughts.ai.play;

import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;

/** A way to choose a move that proves nothing, and does better the longer it may take. */
public interface Chooser<B extends Board, M extends Move> {
  /**
   * Returns the best {@code count} of the moves, or all if they are fewer, the best first. It takes
   * all that the limits allow, unless more search would change nothing.
   */
  List<Choice<M>> choose(B board, List<M> moves, int count, Meter meter);
}
