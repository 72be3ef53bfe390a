package dev.noughts.ai.graph;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.game.Numbering;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Optional;

/**
 * The positions that can follow from one, and the moves between them. A node is a canonical form,
 * numbered in breadth-first order from 0. Moves are kept with the node that they lead to, since all
 * work on the graph goes back from the end.
 */
public final class Graph<B extends Board, M extends Move> {
  /** Hears of a move into a node. */
  public interface MoveVisitor {
    void visit(int from, boolean turnPasses);
  }

  private static final int NO_MOVE = -1;

  private final Rules<B, M> rules;
  private final Numbering<B> nodes;

  // For each node.
  private final IntList moveCounts;
  private final IntList lastMoveInto;

  // For each move: the node that it leaves, or its complement if the turn passes; and a link.
  private final IntList sources;
  private final IntList earlierMoveInto;

  /** The first node that is further from the start than the one being explored. */
  private int nextLayer = 1;

  /** The moves of the node being explored that have been added. A limit may strike among them. */
  private int movesAdded;

  private boolean layered = true;
  private boolean folded;

  public Graph(Rules<B, M> rules, B start, Booking booking) {
    this.rules = rules;
    nodes = new Numbering<>(booking);
    moveCounts = new IntList(booking);
    lastMoveInto = new IntList(booking);
    sources = new IntList(booking);
    earlierMoveInto = new IntList(booking);
    add(start);
  }

  /** Finds the rest of the graph. If that unwinds, the next call goes on from there. */
  void explore(Meter.Counter counter) {
    for (int node = moveCounts.size(); node < nodes.size(); node++) {
      counter.tick();
      nextLayer = node == nextLayer ? nodes.size() : nextLayer;
      B board = nodes.get(node);
      List<M> moves = rules.legalMoves(board);
      for (; movesAdded < moves.size(); movesAdded++) {
        if (movesAdded > 0) {
          counter.poll();
        }
        B next = rules.apply(board, moves.get(movesAdded));
        int target = add(next);
        layered &= target >= nextLayer;
        earlierMoveInto.add(lastMoveInto.get(target));
        lastMoveInto.set(target, sources.size());
        sources.add(next.toMove() == board.toMove() ? node : ~node);
      }
      moveCounts.add(moves.size());
      movesAdded = 0;
    }
  }

  private int add(B board) {
    B canonical = rules.canonical(board);
    folded = folded || !canonical.equals(board);
    int node = nodes.add(canonical);
    if (node == lastMoveInto.size()) {
      lastMoveInto.add(NO_MOVE);
    }
    return node;
  }

  public int size() {
    return nodes.size();
  }

  /** Returns the node that stands for a position, or {@link Numbering#ABSENT}. */
  public int nodeOf(B board) {
    return nodes.find(rules.canonical(board));
  }

  /** Does for many positions what {@link #nodeOf} does for one, and faster. */
  public int[] nodesOf(List<B> boards) {
    return nodes.findAll(boards.stream().map(rules::canonical).toList());
  }

  public B board(int node) {
    return nodes.get(node);
  }

  public int moveCount(int node) {
    return moveCounts.get(node);
  }

  /** Returns the value of a node without moves, for the side to move. */
  public Value result(int node) {
    B board = board(node);
    Optional<Outcome> outcome = rules.outcome(board);
    checkState(outcome.isPresent(), "%s has no legal move, but no outcome either", board);
    return outcome.get().valueFor(board.toMove());
  }

  public void forEachMoveInto(int node, MoveVisitor visitor) {
    for (int move = lastMoveInto.get(node); move != NO_MOVE; move = earlierMoveInto.get(move)) {
      int source = sources.get(move);
      visitor.visit(source < 0 ? ~source : source, source < 0);
    }
  }

  /** Returns whether all the ways to a node are equally long, as when each move adds a mark. */
  public boolean isLayered() {
    return layered;
  }

  /** Returns whether any node stands for another position than its own. */
  public boolean isFolded() {
    return folded;
  }
}
