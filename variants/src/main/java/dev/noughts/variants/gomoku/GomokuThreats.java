package dev.noughts.variants.gomoku;

/**
 * What threats force where any empty cell may be marked. An open four wins. So does a four-three or
 * a double three, if the defender can make no four: one mark cannot block both lines, and the open
 * four comes before any threat of the defender's. This holds under the exactly-five rule, because
 * the shapes allow for overlines and the defender's marks cannot give the attacker one.
 */
record GomokuThreats(Patterns patterns) implements VcfSearch.Rule {
  @Override
  public boolean allows(int side, int cell) {
    return true;
  }

  @Override
  public boolean winsByNextThreat(int side, int plies) {
    int forks =
        patterns.count(side, Threat.FOUR_AND_THREE) + patterns.count(side, Threat.DOUBLE_THREE);
    return patterns.count(side, Threat.OPEN_FOUR) > 0
        || (plies >= 5 && forks > 0 && !patterns.hasFour(1 - side));
  }

  @Override
  public boolean mayForceAFoul(int side) {
    return false;
  }
}
