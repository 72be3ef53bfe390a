package dev.noughts.ai.limits;

import dev.noughts.core.Board;

/** Says that a game repeats a position or is too long to follow. */
public final class EndlessPlay extends RuntimeException {
  public static final int MAX_PLIES = 1000;
  private static final long serialVersionUID = 1;
  private static final String ADVICE =
      "if endless play is a draw, let Rules.mayRepeat() return true";

  private EndlessPlay(String message) {
    super(message);
  }

  public static EndlessPlay repeats(Board board) {
    return new EndlessPlay("The game repeats the position " + board + "; " + ADVICE);
  }

  public static EndlessPlay tooDeep() {
    return new EndlessPlay(
        "The game runs past the solver's limit of "
            + MAX_PLIES
            + " plies, or repeats a position; "
            + ADVICE);
  }
}
