package dev.noughts.variants.gomoku;

/**
 * Searches for a victory by continuous fours (VCF). Each four leaves the defender one reply, and
 * the sequence ends in a threat that has no answer. It follows only fours that prepare another,
 * within a small node budget.
 *
 * <p>A four-three or a double three also wins if the defender can make no four: one mark cannot
 * block both lines, and the open four comes before any threat of the defender's. This holds under
 * the exactly-five rule, because the shapes allow for overlines and the defender's marks cannot
 * give the attacker one.
 */
final class VcfSearch {
  private static final int BUDGET = 40;

  private final Patterns patterns;
  private int budget;

  VcfSearch(Patterns patterns) {
    this.patterns = patterns;
  }

  /** Returns true if {@code side}, moving now, is found to win. */
  boolean wins(int side) {
    budget = BUDGET;
    return patterns.count(side, Threat.FIVE) > 0 || extend(side, -1);
  }

  private boolean extend(int side, int last) {
    int defender = 1 - side;
    int fives = patterns.count(defender, Threat.FIVE);
    if (fives > 0) {
      int block = patterns.find(defender, Threat.FIVE);
      return fives == 1
          && patterns.threat(side, block).compareTo(Threat.FOUR) >= 0
          && winsAfter(side, block);
    }
    int forks = patterns.count(side, Threat.FOUR_AND_THREE);
    if (patterns.count(side, Threat.OPEN_FOUR) > 0
        || (forks + patterns.count(side, Threat.DOUBLE_THREE) > 0 && !patterns.hasFour(defender))) {
      return true;
    } else if (forks + patterns.count(side, Threat.LEADING_FOUR) == 0) {
      return false;
    }
    for (int cell = patterns.nextFour(side, 0);
        cell >= 0;
        cell = patterns.nextFour(side, cell + 1)) {
      Threat threat = patterns.threat(side, cell);
      boolean builds = last < 0 || patterns.lanes.directionBetween(last, cell) >= 0;
      if ((threat == Threat.FOUR_AND_THREE || (threat == Threat.LEADING_FOUR && builds))
          && winsAfter(side, cell)) {
        return true;
      }
    }
    return false;
  }

  private boolean winsAfter(int side, int four) {
    if (budget-- <= 0) {
      return false;
    }
    patterns.mark(side, four);
    boolean wins = patterns.count(side, Threat.FIVE) > 1;
    if (!wins) {
      int block = patterns.find(side, Threat.FIVE);
      patterns.mark(1 - side, block);
      wins = extend(side, four);
      patterns.unmark(1 - side, block);
    }
    patterns.unmark(side, four);
    return wins;
  }
}
