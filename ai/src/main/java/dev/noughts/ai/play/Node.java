package dev.noughts.ai.play;

import com.google.common.collect.Maps;
import dev.noughts.ai.eval.AmafMoves;
import dev.noughts.ai.eval.Points;
import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A position in a Monte-Carlo tree, with the record of each of its moves. */
final class Node {
  /** Stand for positions whose end is known at sight. */
  private static final Map<Outcome, Node> DECIDED =
      Maps.toMap(List.of(Outcome.values()), Node::new);

  private static final int FIXED_BYTES = 160;
  private static final int BYTES_PER_MOVE = 26;

  final Player mover;
  final int[] moves;
  final @Nullable Node[] children;

  /** For each move its games, and the points that the mover scored in them. */
  private final int[] record;

  /** Likewise for the games in which the move was made here or at any later turn. */
  private final int[] later;

  /** Each move's place in {@link AmafMoves}. */
  private final char[] slots;

  int games;
  private int points;

  /** How the game ends, once that is certain. */
  @Nullable Outcome end;

  /** The heap that this node and those below it take. */
  long bytes;

  Node(Player mover, int[] moves, char[] slots) {
    this.slots = slots;
    later = new int[2 * moves.length];
    this.mover = mover;
    this.moves = moves;
    children = new Node[moves.length];
    record = new int[2 * moves.length];
    bytes = FIXED_BYTES + (long) BYTES_PER_MOVE * moves.length;
  }

  private Node(Outcome end) {
    this(Player.FIRST, new int[0], new char[0]);
    this.end = end;
  }

  int games(int index) {
    return record[2 * index];
  }

  MoveStatistics standing(int index) {
    Outcome certain = endAfter(index);
    Value value = certain == null ? Value.UNKNOWN : certain.valueFor(mover);
    return new MoveStatistics(value, games(index), record[2 * index + 1]);
  }

  /** Records a game that began with a move and gave the first player so many points. */
  void add(int index, int firstPlayersPoints, AmafMoves made) {
    int scored = mover == Player.FIRST ? firstPlayersPoints : Points.WIN - firstPlayersPoints;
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

  @Nullable Outcome endAfter(int index) {
    Node child = children[index];
    return child == null ? null : child.end;
  }

  /** Notes how the game ends after a move. One win, or an end for each move, settles this node. */
  void decide(int index, Outcome after) {
    if (endAfter(index) == null) {
      children[index] = DECIDED.get(after);
    }
    settle(after);
  }

  /** Puts back the nodes that some moves had, by their index, before they were decided. */
  void restore(Map<Integer, @Nullable Node> earlier) {
    earlier.forEach((index, child) -> children[index] = child);
    settle(Outcome.winFor(mover.opponent()));
  }

  private void settle(Outcome atLeast) {
    Outcome best = atLeast;
    boolean open = false;
    for (int i = 0; i < moves.length; i++) {
      Outcome certain = endAfter(i);
      open |= certain == null;
      best = certain != null && pointsFor(certain) > pointsFor(best) ? certain : best;
    }
    end = open && best != Outcome.winFor(mover) ? null : best;
  }

  private int pointsFor(Outcome outcome) {
    return Points.of(outcome, mover);
  }
}
