package dev.noughts.core;

/** One of the two sides. */
public enum Player {
  FIRST,
  SECOND;

  /** Returns the other side. */
  public Player opponent() {
    return this == FIRST ? SECOND : FIRST;
  }
}
