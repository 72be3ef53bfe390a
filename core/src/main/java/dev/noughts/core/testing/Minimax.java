package dev.noughts.core.testing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Solves positions exactly, with no pruning and no hooks, until its table is full. It should be
 * asked about the end of a game first, since a position that is too large fills the table.
 */
final class Minimax<B extends Board, M extends Move> {
  private static final int MAX_DEPTH = 200;

  /**
   * A solved position.
   *
   * @param endings a bit for each outcome that some game from here has, however badly it is played
   * @param margin the first player's final lead with best play, or 0 if margins are not proved
   */
  record Solved(ScoreRange score, int endings, int margin) {
    boolean canEndIn(Outcome outcome) {
      return (endings & bit(outcome)) != 0;
    }

    int marginFor(Player player) {
      return player == Player.FIRST ? margin : -margin;
    }
  }

  private final Rules<B, M> rules;
  private final int capacity;
  private final Map<B, Solved> table = new HashMap<>();
  private boolean full;

  Minimax(Rules<B, M> rules) {
    this(rules, 5_000);
  }

  Minimax(Rules<B, M> rules, int capacity) {
    this.rules = rules;
    this.capacity = capacity;
  }

  /** Returns the solution if it is in the table already. */
  @Nullable Solved lookUp(B board) {
    return table.get(board);
  }

  /** Returns the solution, or null if the position is too large. */
  @Nullable Solved solve(B board) {
    if (rules.mayRepeat()) {
      solveByFixedPoint(board);
      return table.get(board);
    }
    return solve(board, new ArrayDeque<>());
  }

  private @Nullable Solved solve(B board, Deque<B> path) {
    Solved known = table.get(board);
    if (known == null && path.size() > MAX_DEPTH && path.contains(board)) {
      Trial.failForRepeating(board.toString());
    }
    full |= known == null && (table.size() > capacity || path.size() > MAX_DEPTH);
    if (known != null || full) {
      return known;
    }
    List<Solved> children = new ArrayList<>();
    path.push(board);
    for (M move : rules.legalMoves(board)) {
      Solved child = solve(rules.apply(board, move), path);
      if (child == null) {
        return null;
      }
      children.add(child);
    }
    path.pop();
    Solved solved = backUp(board, children);
    table.put(board, solved);
    return solved;
  }

  /** Starts with every position in reach as a draw, and applies minimax until nothing changes. */
  private void solveByFixedPoint(B board) {
    Map<B, List<B>> unsolved = new LinkedHashMap<>();
    for (Deque<B> open = new ArrayDeque<>(List.of(board)); !open.isEmpty(); ) {
      B next = open.remove();
      if (!table.containsKey(next) && !unsolved.containsKey(next)) {
        full |= table.size() + unsolved.size() > capacity;
        if (full) {
          return;
        }
        open.addAll(unsolved.computeIfAbsent(next, this::children));
      }
    }
    unsolved.keySet().forEach(it -> table.put(it, new Solved(ScoreRange.DRAW, 0, 0)));
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Map.Entry<B, List<B>> entry : Lists.reverse(List.copyOf(unsolved.entrySet()))) {
        List<Solved> children =
            entry.getValue().stream().map(it -> requireNonNull(table.get(it))).toList();
        Solved solved = backUp(entry.getKey(), children);
        changed |= !solved.equals(table.put(entry.getKey(), solved));
      }
    }
  }

  private List<B> children(B board) {
    return rules.legalMoves(board).stream().map(move -> rules.apply(board, move)).toList();
  }

  private Solved backUp(B board, List<Solved> children) {
    Player mover = board.toMove();
    if (children.isEmpty()) {
      Outcome outcome = rules.outcome(board).orElse(Outcome.winFor(mover.opponent()));
      int margin = RulesChecks.checkedMargin(rules, board, outcome);
      return new Solved(
          ScoreRange.ofFinished(outcome), bit(outcome), rules.mayRepeat() ? 0 : margin);
    }
    Solved best = children.get(0);
    int endings = 0;
    int margin = Integer.MIN_VALUE;
    for (Solved child : children) {
      best = child.score.seenBy(mover).low() > best.score.seenBy(mover).low() ? child : best;
      endings |= child.endings;
      margin = Math.max(margin, child.marginFor(mover));
    }
    return new Solved(
        ScoreRange.backUp(mover, List.of(best.score)),
        endings,
        mover == Player.FIRST ? margin : -margin);
  }

  private static int bit(Outcome outcome) {
    return switch (outcome) {
      case FIRST_WINS -> 1;
      case SECOND_WINS -> 2;
      case DRAW -> 4;
    };
  }
}
