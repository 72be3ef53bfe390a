package dev.noughts.ai.solve;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Optional;

/** Takes the results of a search that were costly to find. Any thread may call it. */
public interface Keeper<B extends Board> {
  /** Returns how many positions a search must have expanded for its result to be worth keeping. */
  long nodesWorthKeeping();

  /**
   * Keeps the proved bounds of the position that some moves lead to, and its best move if that is
   * known.
   */
  void keep(B start, List<Move> moves, int bounds, Optional<Move> best);
}
