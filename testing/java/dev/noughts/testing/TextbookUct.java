package dev.noughts.testing;

import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;

/**
 * The opponent: UCT as it is taught (Browne et al. 2012), with a new tree for each move, uniformly
 * random playouts, results from 0 to 1 and the constant √2. It plays the most visited move.
 */
public final class TextbookUct<B extends Board, M extends Move> implements Strategy<B, M> {
  private final class Node {
    final B board;
    final List<M> moves;
    final List<Node> children = new ArrayList<>();
    int visits;
    double pointsOfFirst;

    Node(B board) {
      this.board = board;
      moves = new ArrayList<>(rules.legalMoves(board));
      Collections.shuffle(moves, random);
    }

    Node mostPromising() {
      double spread = 2 * Math.log(visits);
      Node best = children.get(0);
      double highest = -1;
      for (Node child : children) {
        double mean = child.pointsOfFirst / child.visits;
        double bound =
            (board.toMove() == Player.FIRST ? mean : 1 - mean) + Math.sqrt(spread / child.visits);
        if (bound > highest) {
          highest = bound;
          best = child;
        }
      }
      return best;
    }
  }

  private final Rules<B, M> rules;
  private final LongSupplier clock;
  private final long limit;
  private final Random random;
  private long nodes;

  private TextbookUct(Rules<B, M> rules, boolean timed, long limit, long seed) {
    this.rules = rules;
    this.clock = timed ? System::nanoTime : () -> nodes;
    this.limit = limit;
    this.random = new Random(seed);
  }

  public static <B extends Board, M extends Move> Strategy<B, M> withTime(
      Rules<B, M> rules, Duration time, long seed) {
    return new TextbookUct<>(rules, /* timed= */ true, time.toNanos(), seed);
  }

  /** Counts a node for each move in the tree or in a playout. */
  public static <B extends Board, M extends Move> Strategy<B, M> withNodes(
      Rules<B, M> rules, int limit, long seed) {
    return new TextbookUct<>(rules, /* timed= */ false, limit, seed);
  }

  @Override
  public M choose(B board) {
    long end = clock.getAsLong() + limit;
    Node root = new Node(board);
    do {
      visit(root);
    } while (clock.getAsLong() - end < 0);
    Node best = Collections.max(root.children, Comparator.comparingInt(child -> child.visits));
    return root.moves.get(root.children.indexOf(best));
  }

  private double visit(Node node) {
    nodes++;
    double points;
    if (node.moves.isEmpty()) {
      points = playOut(node.board);
    } else if (node.children.size() < node.moves.size()) {
      Node child = new Node(rules.apply(node.board, node.moves.get(node.children.size())));
      node.children.add(child);
      points = playOut(child.board);
      child.visits++;
      child.pointsOfFirst += points;
    } else {
      points = visit(node.mostPromising());
    }
    node.visits++;
    node.pointsOfFirst += points;
    return points;
  }

  private double playOut(B board) {
    for (List<M> moves = rules.legalMoves(board);
        !moves.isEmpty();
        moves = rules.legalMoves(board)) {
      nodes++;
      board = rules.apply(board, moves.get(random.nextInt(moves.size())));
    }
    Outcome outcome = rules.outcome(board).orElseThrow();
    return outcome == Outcome.DRAW ? 0.5 : outcome == Outcome.FIRST_WINS ? 1 : 0;
  }
}
