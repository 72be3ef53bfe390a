package dev.noughts.variants.retrograde;

import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.CellSet;

/**
 * Retrograde analysis of one Notakto board, in a table with one bit for each position. The table is
 * filled in one pass from the full board back. A position is "ruled out" as a loss if it is dead or
 * has a move to a lost position; every other position is lost. A new sweep uses almost no memory
 * until it is filled.
 */
interface Sweep {
  /** Returns the size of the whole table. */
  long bytes();

  /** Returns the cost, in nodes, of filling the whole table. */
  long nodes();

  /**
   * Returns the nodes that {@link #fill} would take, or a huge number if the table lacks the
   * position.
   */
  long nodesLeft(CellSet marks);

  /**
   * Solves a position and all that can follow from it. If the budget runs out, the work done is
   * kept.
   */
  void fill(CellSet marks, Budget budget);

  /** Returns the value of a live position, or UNKNOWN if the sweep has not reached it. */
  Value value(CellSet marks);
}
