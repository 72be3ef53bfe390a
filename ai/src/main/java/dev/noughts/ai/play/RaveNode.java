package dev.noughts.ai.play;

import dev.noughts.ai.eval.AmafMoves;
import dev.noughts.ai.eval.Points;
import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;

/** A node whose moves are judged by playouts. */
final class RaveNode extends Node {
  private static final int BYTES_PER_MOVE = 26;

  /** For each move its games, and the points that the mover scored in them. */
  private final int[] record;

  /** Likewise for the games in which the move was made here or at any later turn. */
  private final int[] later;

  /** Each move's place in {@link AmafMoves}. */
  private final char[] slots;

  private int points;

  RaveNode(Player mover, int[] moves, char[] slots) {
    super(mover, moves, BYTES_PER_MOVE);
    this.slots = slots;
    later = new int[2 * moves.length];
    record = new int[2 * moves.length];
  }

  @Override
  int games(int index) {
    return record[2 * index];
  }

  @Override
  long points(int index) {
    return record[2 * index + 1];
  }

  @Override
  void add(int index, float firstPlayersPoints, AmafMoves made) {
    int scored = (int) forMover(firstPlayersPoints);
    made.add(slots[index]);
    for (int i = 0; i < slots.length; i++) {
      int hit = made.contains(slots[i]) ? 1 : 0;
      later[2 * i] += hit;
      later[2 * i + 1] += hit * scored;
    }
    games++;
    points += scored;
    record[2 * index]++;
    record[2 * index + 1] += scored;
  }

  /**
   * Returns the index of the move with the highest upper confidence bound. Each move starts with
   * one game at the position's own mean, and borrows games in which it was made later (RAVE, Gelly
   * and Silver 2007), so that many moves need not all be tried first.
   */
  @Override
  int select(MonteCarloTuning tuning) {
    float prior = (points + Points.WIN / 2f) / (games + 1);
    float most = tuning.raveGames(moves.length);
    float reach = tuning.exploration() * (float) Math.sqrt(Math.log(games + 2.0));
    int chosen = 0;
    float highest = Float.NEGATIVE_INFINITY;
    for (int index = 0; index < moves.length; index++) {
      float raveWeight = most / (later[2 * index] + most);
      float mean =
          (record[2 * index + 1] + prior + raveWeight * later[2 * index + 1])
              / (record[2 * index] + 1 + raveWeight * later[2 * index])
              / Points.WIN;
      Outcome certain = endAfter(index);
      float bound =
          certain != null
              ? (float) pointsFor(certain) / Points.WIN
              : mean + reach / (float) Math.sqrt(record[2 * index] + 1);
      if (bound > highest) {
        chosen = index;
        highest = bound;
      }
    }
    return chosen;
  }
}
