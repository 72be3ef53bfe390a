package dev.noughts.variants.teaching;

import dev.noughts.variants.connectfour.UprightBoard;
import java.util.function.IntPredicate;

/**
 * Decides which empty cells may be marked: any of them, or under gravity only the lowest of each
 * column.
 */
public interface PlacementRule {
  PlacementRule ANY_CELL = (cell, empty) -> true;

  /** Returns the rule that a mark falls to the lowest empty cell of its column. */
  static PlacementRule gravityIn(UprightBoard upright) {
    return (cell, empty) -> upright.landing(empty, cell % upright.columns()) == cell;
  }

  boolean allows(int cell, IntPredicate empty);
}
