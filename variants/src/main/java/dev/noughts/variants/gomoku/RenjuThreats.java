package dev.noughts.variants.gomoku;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;

/**
 * What threats force in Renju. A five is always allowed, but any other move of X's may not be: X
 * can lose to a single four, and passes if it has no move at all. So every threat here is played
 * out and checked, or else is O's and rests on X having moves to spare.
 */
final class RenjuThreats {
  private static final int BUDGET = 40;

  private final Patterns patterns;
  private final Fouls fouls;
  private int budget;

  RenjuThreats(Patterns patterns) {
    this.patterns = patterns;
    fouls = new Fouls(patterns.lanes, patterns.cells);
  }

  /** Returns whether a side may mark an empty cell. */
  boolean allows(int side, int cell) {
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

  /** Returns true if {@code side}, moving now, is found to win by fours within so many plies. */
  boolean wins(int side, int plies) {
    budget = BUDGET;
    return patterns.count(side, Threat.FIVE) > 0 || (plies >= 3 && extend(side, -1, plies));
  }

  private boolean extend(int side, int last, int plies) {
    int defender = 1 - side;
    int fives = patterns.count(defender, Threat.FIVE);
    if (fives > 0) {
      int block = patterns.find(defender, Threat.FIVE);
      return fives == 1
          && patterns.threat(side, block).compareTo(Threat.FOUR) >= 0
          && winsAfter(side, block, plies);
    } else if (sureOpenFour(side) >= 0 || (plies == Cursor.UNLIMITED && winsByTwoThrees(side))) {
      return true;
    }
    // Any four of O's may fall on a foul, if X has one.
    boolean anyFour = side == 1 && patterns.count(0, Threat.DOUBLE_THREE) > 0;
    for (int cell = patterns.nextFour(side, 0);
        cell >= 0;
        cell = patterns.nextFour(side, cell + 1)) {
      Threat threat = patterns.threat(side, cell);
      boolean builds = last < 0 || patterns.lanes.directionBetween(last, cell) >= 0;
      boolean promising =
          threat.compareTo(Threat.FOUR_AND_THREE) >= 0 || (threat == Threat.LEADING_FOUR && builds);
      if ((promising || anyFour) && winsAfter(side, cell, plies)) {
        return true;
      }
    }
    return false;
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

  private boolean winsAfter(int side, int four, int plies) {
    if (budget-- <= 0 || !allows(side, four)) {
      return false;
    }
    int defender = 1 - side;
    patterns.mark(side, four);
    int block = patterns.find(side, Threat.FIVE);
    boolean wins = patterns.count(side, Threat.FIVE) > 1 || !allows(defender, block);
    if (!wins && plies >= 5) {
      patterns.mark(defender, block);
      wins = extend(side, four, plies == Cursor.UNLIMITED ? plies : plies - 2);
      patterns.unmark(defender, block);
    }
    patterns.unmark(side, four);
    return wins;
  }
}
