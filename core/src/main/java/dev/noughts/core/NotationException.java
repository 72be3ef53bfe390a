package dev.noughts.core;

/**
 * Thrown for text that is not a valid position, move, option or saved game. Its message is fit to
 * show to the person who wrote the text.
 */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates the exception with the reason, such as "Row out of range". */
  public NotationException(String reason) {
    super(reason);
  }
}
