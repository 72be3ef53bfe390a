package dev.noughts.variants.gomoku;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;

/**
 * What threats force in Renju. A five is always allowed, but any other move of X's may not be: X
 * can lose to a single four, and passes if it has no move at all. So every threat here is played
 * out and checked, or else is O's and rests on X having moves to spare.
 */
final class RenjuThreats implements VcfSearch.Rule {

  private final Patterns patterns;
  private final Fouls fouls;

  RenjuThreats(Patterns patterns) {
    this.patterns = patterns;
    fouls = new Fouls(patterns.lanes, patterns.cells);
  }

  @Override
  public boolean allows(int side, int cell) {
    return isSurelyAllowed(side, cell) || fouls.at(cell) == null;
  }

  /** A mark of O's cannot end this. It can forbid other cells, by making a false three real. */
  private boolean isSurelyAllowed(int side, int cell) {
    return side == 1 || !RenjuCombinations.mayBeForbidden(patterns.shapes(cell) & 0xFFFF);
  }

  boolean crossesCanMove() {
    for (int cell = 0; cell < patterns.cells; cell++) {
      if (patterns.lanes.isEmpty(cell) && allows(0, cell)) {
        return true;
      }
    }
    return false;
  }

  boolean hasMovesToSpare() {
    return fouls.hasMovesToSpare();
  }

  /**
   * Lists the moves that a threat leaves, or any one if all lose, and returns whether there is such
   * a threat. Every other move is no better.
   */
  boolean listUrgent(int mover, MoveList into) {
    int waiter = 1 - mover;
    if (patterns.count(mover, Threat.FIVE) > 0) {
      into.add(patterns.find(mover, Threat.FIVE));
    } else if (patterns.count(waiter, Threat.FIVE) > 0) {
      int block = patterns.find(waiter, Threat.FIVE);
      into.add(allows(mover, block) ? block : fouls.firstAllowed());
    } else {
      int own = sureOpenFour(mover);
      int threatened = own < 0 ? sureOpenFour(waiter) : -1;
      if (own >= 0) {
        into.add(own);
      } else if (threatened >= 0) {
        listDefences(mover, threatened, into);
      }
    }
    return into.size() > 0;
  }

  /** Returns a cell on which a side wins by an open four, now or after any quiet move, or -1. */
  private int sureOpenFour(int side) {
    if (patterns.count(side, Threat.OPEN_FOUR) == 0) {
      return -1;
    }
    int cell = patterns.find(side, Threat.OPEN_FOUR);
    return (side == 0 ? isSurelyAllowed(side, cell) : fouls.hasMovesToSpare()) ? cell : -1;
  }

  /** Lists the mover's fours, the cell of the open four, and the cells that would complete it. */
  private void listDefences(int mover, int cell, MoveList into) {
    int waiter = 1 - mover;
    for (int own = patterns.nextFour(mover, 0); own >= 0; own = patterns.nextFour(mover, own + 1)) {
      if (allows(mover, own)) {
        into.add(own);
      }
    }
    patterns.mark(waiter, cell);
    int first = patterns.find(waiter, Threat.FIVE);
    int second = patterns.find(waiter, Threat.FIVE, first + 1);
    patterns.unmark(waiter, cell);
    addBlock(mover, cell, into);
    addBlock(mover, first, into);
    addBlock(mover, second, into);
    if (into.size() == 0) {
      into.add(fouls.firstAllowed());
    }
  }

  private void addBlock(int mover, int cell, MoveList into) {
    if (patterns.threat(mover, cell).compareTo(Threat.FOUR) < 0 && allows(mover, cell)) {
      into.add(cell);
    }
  }

  @Override
  public boolean winsByNextThreat(int side, int plies) {
    return sureOpenFour(side) >= 0 || (plies == Cursor.UNLIMITED && winsByTwoThrees(side));
  }

  @Override
  public boolean mayForceAFoul(int side) {
    return side == 1 && patterns.count(0, Threat.DOUBLE_THREE) > 0;
  }

  /** One mark cannot block both of O's threes, and without a four X gains no time. */
  private boolean winsByTwoThrees(int side) {
    return side == 1
        && patterns.count(side, Threat.DOUBLE_THREE) > 0
        && !mayMakeFour()
        && fouls.hasMovesToSpare();
  }

  /** A cell with two fours counts too, since O's mark may block one of them. */
  private boolean mayMakeFour() {
    return patterns.hasFour(0) || patterns.count(0, Threat.DOUBLE_THREE) > 0;
  }
}
