package dev.noughts.ai.play;

import dev.noughts.ai.eval.AmafMoves;
import dev.noughts.ai.eval.Points;
import dev.noughts.ai.network.Softmax;
import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;

/** A node whose position and moves a network has judged. Results are from 0 to 1, for the mover. */
final class PolicyNode extends Node {
  private static final int BYTES_PER_MOVE = 28;

  /** The assumed spread counts as so many games. */
  private static final int ASSUMED_GAMES = 2;

  /** The network's result for this position. */
  final float expected;

  final float[] logits;
  final float[] priors;
  private final int[] visits;
  private final double[] results;
  private double total;
  private double squares;

  PolicyNode(Player mover, int[] moves, float[] logits, float expected) {
    super(mover, moves, BYTES_PER_MOVE);
    this.expected = expected;
    this.logits = logits;
    priors = Softmax.of(logits);
    visits = new int[moves.length];
    results = new double[moves.length];
  }

  @Override
  int games(int index) {
    return visits[index];
  }

  @Override
  long points(int index) {
    return Math.round(Points.WIN * results[index]);
  }

  @Override
  void add(int index, float firstPlayersPoints, AmafMoves made) {
    double result = forMover(firstPlayersPoints) / Points.WIN;
    games++;
    total += result;
    squares += result * result;
    visits[index]++;
    results[index] += result;
  }

  /** Returns the certain or else the mean result of a move, or {@code untried}. */
  float result(int index, float untried) {
    Outcome certain = endAfter(index);
    return certain != null
        ? (float) pointsFor(certain) / Points.WIN
        : visits[index] == 0 ? untried : (float) results[index] / visits[index];
  }

  /**
   * Returns the standard deviation of the results so far. It is the unit in which the search weighs
   * results against priors, since a network's values lie close together in a drawish game, and in
   * one that is nearly decided.
   */
  private float spread() {
    double scatter = games == 0 ? 0 : Math.max(0, squares - total * total / games);
    double assumed = MonteCarloTuning.ASSUMED_SPREAD * MonteCarloTuning.ASSUMED_SPREAD;
    return (float) Math.sqrt((scatter + ASSUMED_GAMES * assumed) / (games + ASSUMED_GAMES));
  }

  /** PUCT (Silver et al. 2017). An untried move is taken to be somewhat worse than the position. */
  @Override
  int select(MonteCarloTuning tuning) {
    float spread = spread();
    float untried =
        (float) (total + expected) / (games + 1)
            - (games == 0 ? 0 : MonteCarloTuning.FIRST_PLAY_REDUCTION * spread);
    float reach = MonteCarloTuning.PUCT_EXPLORATION * spread * (float) Math.sqrt(games + 1.0);
    int chosen = 0;
    float highest = Float.NEGATIVE_INFINITY;
    for (int index = 0; index < moves.length; index++) {
      Outcome certain = endAfter(index);
      float bonus =
          certain == null
              ? reach * priors[index] / (visits[index] + 1)
              : pointsFor(certain) == 0 ? -1 : 0;
      float bound = result(index, untried) + bonus;
      if (bound > highest) {
        chosen = index;
        highest = bound;
      }
    }
    return chosen;
  }
}
