package dev.noughts.variants.gomoku;

/** Why a cell is forbidden to X in Renju. */
public enum Foul {
  OVERLINE("six or more in a row"),
  DOUBLE_FOUR("two fours"),
  DOUBLE_THREE("two open threes");

  private final String made;

  Foul(String made) {
    this.made = made;
  }

  /** Returns what the mark would make, in words. */
  public String made() {
    return made;
  }
}
