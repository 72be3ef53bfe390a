package example.games;

import dev.noughts.core.Outcome;

/** What the games that are won on points have in common. */
final class Margins {
  private Margins() {}

  /** Returns the outcome of a game that the first player ends with this lead. */
  static Outcome outcome(int margin) {
    return margin == 0 ? Outcome.DRAW : margin > 0 ? Outcome.FIRST_WINS : Outcome.SECOND_WINS;
  }
}
