package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Lists positions that are much alike, among which a faulty key collides and a cycle shows.
 *
 * <p>A full search from a position with 25 moves ends after three plies, too soon for most
 * transpositions: in Breakthrough, the same stones with the other side to move are five plies away,
 * by capturing a pawn one step earlier or later. So the moves are ranked at random and only the few
 * best are played in each position. The same moves then recur in every order, many plies deep.
 */
final class Transpositions<B extends Board, M extends Move> {
  private static final int MAX_POSITIONS = 500;
  private static final int MIN_WIDTH = 2;
  private static final int MAX_WIDTH = 5;

  /** Moves of the root draw their ranks from below this number. Low ranks are played. */
  private static final int ROOT_RANKS = 1 << 20;

  /** Moves that earlier moves made possible rank better, which keeps play in one area. */
  private static final int FOLLOW_UP_RANKS = ROOT_RANKS / 32;

  private final Rules<B, M> rules;
  private final Random random;

  Transpositions(Rules<B, M> rules, Random random) {
    this.rules = rules;
    this.random = random;
  }

  /** Passes unfinished positions after {@code root} to {@code visitor}, breadth first. */
  void explore(Line<B, M> root, StepBudget budget, Consumer<Line<B, M>> visitor) {
    int width = random.nextInt(MIN_WIDTH, MAX_WIDTH + 1);
    Map<M, Integer> ranks = new HashMap<>();
    Map<B, Line<B, M>> seen = new HashMap<>(Map.of(root.board(), root));
    Deque<Line<B, M>> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty() && seen.size() < MAX_POSITIONS && budget.remains()) {
      Line<B, M> line = open.remove();
      List<M> moves = line.legalMoves();
      budget.spend(moves.size() + 4 * width);
      // Each player's own moves at the root are first seen within two plies.
      int bound = line.length() < root.length() + 2 ? ROOT_RANKS : FOLLOW_UP_RANKS;
      for (M move : bestRanked(moves, ranks, bound, width)) {
        Line<B, M> child = line.then(move);
        Line<B, M> earlier = seen.putIfAbsent(child.board(), child);
        if (earlier != null) {
          checkNoCycle(earlier, child);
        } else if (!child.isOver()) {
          visitor.accept(child);
          open.add(child);
        }
      }
    }
  }

  private List<M> bestRanked(List<M> moves, Map<M, Integer> ranks, int bound, int width) {
    long[] ranked = new long[moves.size()];
    for (int i = 0; i < ranked.length; i++) {
      long rank = ranks.computeIfAbsent(moves.get(i), move -> random.nextInt(bound));
      ranked[i] = rank * ranked.length + i;
    }
    Arrays.sort(ranked);
    List<M> best = new ArrayList<>();
    for (int i = 0; i < Math.min(width, ranked.length); i++) {
      best.add(moves.get((int) (ranked[i] % ranked.length)));
    }
    return best;
  }

  private void checkNoCycle(Line<B, M> earlier, Line<B, M> later) {
    Line<B, M> ancestor = later;
    while (ancestor.length() > earlier.length()) {
      ancestor = ancestor.previous();
    }
    if (!rules.mayRepeat()
        && later.length() > earlier.length()
        && ancestor.board().equals(later.board())) {
      Trial.failForRepeating(later + " after " + later.moves());
    }
  }
}
