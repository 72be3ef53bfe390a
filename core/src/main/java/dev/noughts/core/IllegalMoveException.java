package dev.noughts.core;

/** Thrown for a move that the rules do not allow. Its message is fit to show to a player. */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates the exception with the reason, such as "That square is taken". */
  public IllegalMoveException(String reason) {
    super(reason);
  }
}
