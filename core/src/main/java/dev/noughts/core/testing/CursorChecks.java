package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.ScoredCursor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves a cursor beside the rules, and checks that it shows the same game. */
final class CursorChecks<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Cursor<B, M> cursor;
  private final KeyChecks<B, M> keys;
  private final Deque<Integer> played = new ArrayDeque<>();

  CursorChecks(Rules<B, M> rules, Cursor<B, M> cursor, KeyChecks<B, M> keys) {
    this.rules = rules;
    this.cursor = cursor;
    this.keys = keys;
  }

  void moveTo(Line<B, M> line) {
    cursor.moveTo(line.board());
    played.clear();
  }

  void play(int code) {
    cursor.play(code);
    played.push(code);
  }

  void undo() {
    cursor.undo(played.pop());
  }

  /** Checks the turn, the outcome, and the key or the margin. */
  void checkArrival(Line<B, M> line) {
    B board = line.board();
    require(cursor.toMove() == board.toMove(), "The cursor has the wrong turn in %s", line);
    require(
        Optional.ofNullable(cursor.outcome()).equals(rules.outcome(board)),
        "The cursor has the wrong outcome in %s",
        line);
    if (cursor.outcome() == null) {
      keys.check(line, cursor);
    } else if (rules instanceof ScoredRules<B, M> scored
        && cursor instanceof ScoredCursor<B, M> scoredCursor) {
      require(
          scoredCursor.margin() == scored.margin(board),
          "The cursor's margin is %s, but the rules' margin is %s in %s",
          scoredCursor.margin(),
          scored.margin(board),
          line);
    }
  }

  /** Checks that the cursor stands on the position, and returns the codes of the legal moves. */
  Map<M, Integer> checkPosition(Line<B, M> line) {
    checkArrival(line);
    Map<M, Integer> codes = new LinkedHashMap<>();
    if (cursor.outcome() == null) {
      List<Integer> listed = list(cursor::legalMoves);
      listed.forEach(code -> codes.put(cursor.decode(code), code));
      List<M> legal = line.legalMoves();
      require(
          listed.size() == legal.size() && codes.keySet().containsAll(legal),
          "The cursor's moves %s are not the legal ones in %s",
          codes.keySet(),
          line);
    }
    return codes;
  }

  /** Checks the hooks that only guide a search, in the unfinished position of the cursor. */
  void checkHeuristics(
      Line<B, M> line, Map<M, Integer> codes, Minimax.@Nullable Solved solved, long seed) {
    require(
        cursor.estimate() == rules.estimate(line.board()),
        "The cursor's estimate differs from the rules' in %s",
        line);
    Set<Integer> legal = new HashSet<>(codes.values());
    List<Integer> candidates = list(cursor::candidateMoves);
    require(!candidates.isEmpty(), "candidateMoves lists no candidate move in %s", line);
    requireLegal("candidateMoves", candidates, legal, line);
    requireLegal("forcingMoves", list(cursor::forcingMoves), legal, line);
    requireLegal("immediateThreats", list(cursor::immediateThreats), legal, line);
    checkPlayOut(line, solved, seed);
  }

  void checkFeatures(Line<B, M> line, Map<M, Integer> codes, FeatureChecks<B, M> features) {
    if (cursor instanceof FeatureCursor<B, M> listing) {
      features.check(line, listing, new HashSet<>(codes.values()));
    }
  }

  static void requireLegal(String hook, List<Integer> listed, Set<Integer> legal, Line<?, ?> line) {
    require(legal.containsAll(listed), "%s lists an illegal move in %s", hook, line);
  }

  private void checkPlayOut(Line<B, M> line, Minimax.@Nullable Solved solved, long seed) {
    List<Object> before = snapshot();
    Outcome outcome = cursor.playOut(new SplittableRandom(seed));
    require(
        cursor.outcome() == null && before.equals(snapshot()),
        "playOut must leave the cursor as it was in %s",
        line);
    require(
        outcome == cursor.playOut(new SplittableRandom(seed)),
        "playOut must end alike for the same random numbers in %s",
        line);
    // A playout may give up on a game that goes on and on, and call it a draw.
    if (outcome != null && solved != null && !(outcome == Outcome.DRAW && rules.mayRepeat())) {
      require(
          solved.canEndIn(outcome), "playOut ends in %s, but no game from %s does", outcome, line);
    }
  }

  private List<Object> snapshot() {
    return List.of(
        cursor.toMove(), KeyChecks.keyOf(cursor), new HashSet<>(list(cursor::legalMoves)));
  }

  private static List<Integer> list(Consumer<MoveList> lister) {
    MoveList moves = new MoveList();
    lister.accept(moves);
    return Ints.asList(moves.toArray());
  }
}
