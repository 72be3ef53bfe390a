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
abstract class Node {
  /** Stand for positions whose end is known at sight. */
  private static final Map<Outcome, Node> DECIDED =
      Maps.toMap(List.of(Outcome.values()), Node::endingIn);

  private static final int FIXED_BYTES = 160;

  final Player mover;
  final int[] moves;
  final @Nullable Node[] children;

  int games;

  /** How the game ends, once that is certain. */
  @Nullable Outcome end;

  /** The heap that this node and those below it take. */
  long bytes;

  Node(Player mover, int[] moves, int bytesPerMove) {
    this.mover = mover;
    this.moves = moves;
    children = new Node[moves.length];
    bytes = FIXED_BYTES + (long) bytesPerMove * moves.length;
  }

  private static Node endingIn(Outcome end) {
    Node node = new RaveNode(Player.FIRST, new int[0], new char[0]);
    node.end = end;
    return node;
  }

  /** Returns how many games began with a move. */
  abstract int games(int index);

  /** Returns the points that the mover scored in them. */
  abstract long points(int index);

  MoveStatistics standing(int index) {
    Outcome certain = endAfter(index);
    Value value = certain == null ? Value.UNKNOWN : certain.valueFor(mover);
    return new MoveStatistics(value, games(index), points(index));
  }

  /** Records a game that began with a move and gave the first player so many points. */
  abstract void add(int index, float firstPlayersPoints, AmafMoves made);

  /** Returns the index of the move with which the next game begins. */
  abstract int select(MonteCarloTuning tuning);

  /** Turns the first player's points into the mover's, or back. */
  float forMover(float points) {
    return mover == Player.FIRST ? points : Points.WIN - points;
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

  int pointsFor(Outcome outcome) {
    return Points.of(outcome, mover);
  }
}
