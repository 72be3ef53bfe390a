package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import com.google.common.base.Strings;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.ScoredCursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks a cursor's keys. Positions may share a key, as mirror images do, so a collision is a fault
 * only once a search has told the two positions apart.
 *
 * <p>That is rarely possible in the middle of a game. But if a key leaves something out, the same
 * moves from both positions give a new collision, so a pair can be followed to where the game ends.
 */
final class KeyChecks<B extends Board, M extends Move> {
  private static final int SEARCH_DEPTH = 2;
  private static final int ENDGAME_POSITIONS = 200;
  private static final int MAX_COLLISIONS = 300;
  private static final int MAX_STEPS = 200;
  private static final int TRIES_PER_STEP = 4;

  record Bits(long low, long high) {}

  private record Collision<B extends Board, M extends Move>(Line<B, M> one, Line<B, M> other) {}

  private final Rules<B, M> rules;
  private final Minimax<B, M> minimax;
  private final BoundedSearch<B, M> search;
  private final Cursor<B, M> fresh;
  private final Map<Bits, Line<B, M>> linesByKey = new HashMap<>();
  private final Map<B, Collision<B, M>> undecided = new LinkedHashMap<>();

  /** Takes a cursor that nothing else moves. */
  KeyChecks(
      Rules<B, M> rules, Cursor<B, M> fresh, Minimax<B, M> minimax, BoundedSearch<B, M> search) {
    this.rules = rules;
    this.fresh = fresh;
    this.minimax = minimax;
    this.search = search;
  }

  static Bits keyOf(Cursor<?, ?> cursor) {
    Key key = new Key();
    cursor.key(key);
    return new Bits(key.low(), key.high());
  }

  private Bits keyOf(Line<B, M> line) {
    fresh.moveTo(line.board());
    return keyOf(fresh);
  }

  /** Checks the key of a cursor that has come to an unfinished position by playing moves. */
  void check(Line<B, M> line, Cursor<B, M> cursor) {
    Bits key = keyOf(cursor);
    Line<B, M> seen = linesByKey.get(key);
    if (seen == null || !seen.board().equals(line.board())) {
      require(key.equals(keyOf(line)), "The cursor's key depends on the way to %s", line);
      add(line, key);
    }
  }

  /**
   * Compares an unfinished position with the same one written for the other side: with X and O
   * swapped in all of its text, or only at its end. Play seldom meets both, so a key that leaves
   * out the side to move could pass otherwise.
   */
  void checkOtherSide(Line<B, M> line, StepBudget budget) {
    if (!(rules instanceof NotatedRules<B, M> notated)) {
      return;
    }
    String text = notated.formatBoard(line.board());
    for (String marks : List.of("[XO]", "[XO]$")) {
      Line<B, M> twin;
      try {
        twin =
            Line.written(
                notated,
                Pattern.compile(marks)
                    .matcher(text)
                    .replaceAll(it -> it.group().equals("X") ? "O" : "X"));
      } catch (IllegalArgumentException noSuchPosition) {
        continue;
      }
      if (twin.board().toMove() != line.board().toMove()
          && !twin.isOver()
          && keyOf(twin).equals(keyOf(line))) {
        compareScores(
            new Collision<>(line, twin),
            search.prove(line.board(), SEARCH_DEPTH, budget),
            search.prove(twin.board(), SEARCH_DEPTH, budget));
      }
    }
  }

  /** Notes the key of an unfinished position. */
  void add(Line<B, M> line) {
    add(line, keyOf(line));
  }

  private void add(Line<B, M> line, Bits key) {
    Line<B, M> twin = linesByKey.putIfAbsent(key, line);
    if (twin != null && !twin.board().equals(line.board())) {
      Collision<B, M> collision = new Collision<>(twin, line);
      if (!compare(collision, minimax.lookUp(twin.board()), minimax.lookUp(line.board()))
          && undecided.size() < MAX_COLLISIONS) {
        undecided.putIfAbsent(line.board(), collision);
      }
    }
  }

  /**
   * Follows the collisions that are still open. Those with unequal numbers of moves come first. Of
   * those that the canonical form explains as a symmetry, only one is followed.
   */
  void followCollisions(Random random, StepBudget budget) {
    List<Collision<B, M>> collisions = new ArrayList<>(undecided.values());
    Collections.shuffle(collisions, random);
    Deque<Collision<B, M>> queue = new ArrayDeque<>();
    boolean hasSymmetry = false;
    for (Collision<B, M> collision : collisions) {
      B one = collision.one.board();
      B other = collision.other.board();
      if (compare(collision, minimax.lookUp(one), minimax.lookUp(other)) || !budget.remains()) {
        continue;
      }
      if (rules.legalMoves(one).size() != rules.legalMoves(other).size()) {
        queue.addFirst(collision);
      } else if (!rules.canonical(one).equals(rules.canonical(other))) {
        queue.addLast(collision);
      } else if (!hasSymmetry) {
        queue.addLast(collision);
        hasSymmetry = true;
      }
    }
    while (!queue.isEmpty() && budget.remains()) {
      follow(queue.remove(), random, budget);
    }
  }

  private void follow(Collision<B, M> start, Random random, StepBudget budget) {
    Deque<Collision<B, M>> latestFirst = new ArrayDeque<>();
    for (Collision<B, M> pair = start;
        pair != null && budget.remains() && latestFirst.size() < MAX_STEPS;
        pair = step(pair, random, budget)) {
      latestFirst.push(pair);
      compareScores(
          pair,
          search.prove(pair.one.board(), SEARCH_DEPTH, budget),
          search.prove(pair.other.board(), SEARCH_DEPTH, budget));
    }
    Minimax<B, M> endgame = new Minimax<>(rules, ENDGAME_POSITIONS);
    budget.spend(2 * ENDGAME_POSITIONS);
    for (Collision<B, M> pair : latestFirst) {
      if (!compare(pair, endgame.solve(pair.one.board()), endgame.solve(pair.other.board()))) {
        return;
      }
    }
  }

  /**
   * Finds a collision one or two plies later. It takes two where the key leaves out the side to
   * move, since the same moves must then be played in the opposite order.
   */
  private @Nullable Collision<B, M> step(Collision<B, M> pair, Random random, StepBudget budget) {
    for (int attempt = 0; attempt < TRIES_PER_STEP; attempt++) {
      Line<B, M> one = pair.one;
      List<M> played = new ArrayList<>();
      while (played.size() < 2 && budget.remains()) {
        List<M> moves = one.legalMoves();
        one = one.then(moves.get(random.nextInt(moves.size())));
        if (one.isOver()) {
          break;
        }
        played.add(one.lastMove());
        Line<B, M> twin = findTwin(one, keyOf(one), pair.other, played, played.size(), budget);
        if (twin != null) {
          return new Collision<>(one, twin);
        }
      }
    }
    return null;
  }

  /** Looks {@code plies} past {@code from} for another position with the key of {@code target}. */
  private @Nullable Line<B, M> findTwin(
      Line<B, M> target, Bits key, Line<B, M> from, List<M> likely, int plies, StepBudget budget) {
    budget.spend(1);
    if (from.isOver() || !budget.remains()) {
      return null;
    } else if (plies == 0) {
      return keyOf(from).equals(key) && !from.board().equals(target.board()) ? from : null;
    }
    List<M> moves = new ArrayList<>(from.legalMoves());
    moves.sort(Comparator.comparing(move -> !likely.contains(move)));
    for (M move : moves) {
      Line<B, M> twin = findTwin(target, key, from.then(move), likely, plies - 1, budget);
      if (twin != null || !budget.remains()) {
        return twin;
      }
    }
    return null;
  }

  /** Compares two solutions, and returns false if one of them is missing. */
  private boolean compare(
      Collision<B, M> pair, Minimax.@Nullable Solved one, Minimax.@Nullable Solved other) {
    if (one == null || other == null) {
      return false;
    }
    compareScores(pair, one.score(), other.score());
    int margin = one.marginFor(pair.one.board().toMove());
    int otherMargin = other.marginFor(pair.other.board().toMove());
    if (fresh instanceof ScoredCursor<?, ?> && margin != otherMargin) {
      fail(pair, "margin", "the margin is " + margin, "the margin is " + otherMargin);
    }
    return true;
  }

  private void compareScores(Collision<B, M> pair, ScoreRange one, ScoreRange other) {
    if (!one.seenBy(pair.one.board().toMove())
        .overlaps(other.seenBy(pair.other.board().toMove()))) {
      fail(pair, "value or distance", one, other);
    }
  }

  private void fail(Collision<B, M> pair, String difference, Object one, Object other) {
    Trial.fail(
        "The cursor gives one key to two positions that differ in %s for the side to move:%s%s",
        difference, describe(pair.one, one), describe(pair.other, other));
  }

  private String describe(Line<B, M> line, Object result) {
    return Strings.lenientFormat(
        "\n  %s, where %s is to move and %s, after %s",
        line, line.board().toMove(), result, line.moves());
  }
}
