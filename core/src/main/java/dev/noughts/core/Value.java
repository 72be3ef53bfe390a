package dev.noughts.core;

/** What one side gets when both play their best. All but {@link #UNKNOWN} are proved. */
public enum Value {
  WIN,
  DRAW,
  LOSS,
  /** Not proved, because the search reached a limit first. */
  UNKNOWN;

  /** Returns this value as the other side sees it. */
  public Value opposite() {
    return switch (this) {
      case WIN -> LOSS;
      case LOSS -> WIN;
      case DRAW, UNKNOWN -> this;
    };
  }
}
