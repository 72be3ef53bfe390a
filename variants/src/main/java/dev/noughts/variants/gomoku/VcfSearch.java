package dev.noughts.variants.gomoku;

import dev.noughts.core.search.Cursor;

/**
 * Searches for a victory by continuous fours (VCF). Each four leaves the defender one reply, and
 * the sequence ends in a threat that has no answer. It follows only fours that prepare another,
 * within a small node budget. What has no answer depends on the {@link Rule}.
 */
final class VcfSearch {
  private static final int BUDGET = 40;

  /** What a rule of five in a row says about threats. */
  interface Rule {
    /** Returns whether a side may mark an empty cell. */
    boolean allows(int side, int cell);

    /**
     * Returns whether a side that is to move, and has no five to block, wins by its next threat.
     */
    boolean winsByNextThreat(int side, int plies);

    /** Returns whether the block of any four of this side's may be forbidden. */
    boolean mayForceAFoul(int side);
  }

  private final Patterns patterns;
  private final Rule rule;
  private int budget;

  VcfSearch(Patterns patterns, Rule rule) {
    this.patterns = patterns;
    this.rule = rule;
  }

  /** Returns true if {@code side}, moving now, is found to win within so many plies. */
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
    } else if (rule.winsByNextThreat(side, plies)) {
      return true;
    }
    boolean anyFour = rule.mayForceAFoul(side);
    for (int cell = patterns.nextFour(side, 0);
        cell >= 0;
        cell = patterns.nextFour(side, cell + 1)) {
      if ((anyFour || isPromising(side, cell, last)) && winsAfter(side, cell, plies)) {
        return true;
      }
    }
    return false;
  }

  /** A four with no second threat must follow from the last one, and prepare the next. */
  private boolean isPromising(int side, int four, int last) {
    Threat threat = patterns.threat(side, four);
    if (threat.compareTo(Threat.FOUR_AND_THREE) >= 0) {
      return true;
    }
    boolean follows = last < 0 || patterns.lanes.directionBetween(last, four) >= 0;
    return follows && (threat == Threat.LEADING_FOUR || helpsAnotherFour(side, four));
  }

  /**
   * Returns whether a four shares a further line with another four and a third mark. Together they
   * make a three, or lead to a new four, which neither does alone.
   */
  private boolean helpsAnotherFour(int side, int four) {
    for (int other = patterns.nextFour(side, 0);
        other >= 0;
        other = patterns.nextFour(side, other + 1)) {
      int direction = other == four ? -1 : patterns.lanes.directionBetween(four, other);
      if (direction >= 0) {
        Shape shared = patterns.shape(side, four, direction);
        if (shared.isAtLeast(Shape.BLOCKED_TWO)
            && !shared.isAtLeast(Shape.FOUR)
            && patterns.shape(side, other, direction).isAtLeast(Shape.BLOCKED_TWO)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean winsAfter(int side, int four, int plies) {
    if (budget-- <= 0 || !rule.allows(side, four)) {
      return false;
    }
    int defender = 1 - side;
    patterns.mark(side, four);
    int block = patterns.find(side, Threat.FIVE);
    boolean wins = patterns.count(side, Threat.FIVE) > 1 || !rule.allows(defender, block);
    if (!wins && plies >= 5) {
      patterns.mark(defender, block);
      wins = extend(side, four, plies == Cursor.UNLIMITED ? plies : plies - 2);
      patterns.unmark(defender, block);
    }
    patterns.unmark(side, four);
    return wins;
  }
}
