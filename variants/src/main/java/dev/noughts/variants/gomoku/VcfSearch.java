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
    if (!anyFour
        && patterns.count(side, Threat.LEADING_FOUR)
                + patterns.count(side, Threat.FOUR_AND_THREE)
                + patterns.count(side, Threat.OPEN_FOUR)
            == 0) {
      return false;
    }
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
