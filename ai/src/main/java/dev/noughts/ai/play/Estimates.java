package dev.noughts.ai.play;

import com.google.common.primitives.Ints;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;

/** The scale of a look ahead, for the side to move: the game's estimates, and beyond them wins. */
final class Estimates {
  static final int MAX = 10_000;
  static final int WIN = 16_000;
  static final int INFINITY = WIN + 1;

  private Estimates() {}

  static int of(Evaluator evaluator) {
    return Ints.constrainToRange(evaluator.value(), -MAX, MAX);
  }

  /** Scores a game that has ended {@code ply} moves from the root. */
  static int of(Outcome outcome, Player mover, int ply) {
    return Integer.signum(Score.of(outcome, mover)) * (WIN - ply);
  }

  /**
   * Turns a score into a likely result from 0 to 1. A lead as large as the {@code spread} of the
   * estimates in random games counts as three games in four.
   */
  static double expectedResult(int score, double spread) {
    return isDecisive(score) ? (score > 0 ? 1 : 0) : 1 / (1 + StrictMath.pow(3, -score / spread));
  }

  static boolean isDecisive(int score) {
    return Math.abs(score) > MAX;
  }
}
