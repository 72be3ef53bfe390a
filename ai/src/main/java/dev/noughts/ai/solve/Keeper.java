package dev.noughts.ai.solve;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;

/** Takes the results of a search that were costly to find. Any thread may call it. */
public interface Keeper<B extends Board> {
  /** Returns how many positions a search must have expanded for its result to be worth keeping. */
  long nodesWorthKeeping();

  /** Keeps the proved bounds of the position that some moves lead to. */
  void keep(B start, List<Move> moves, int bounds);
}
