package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Checks the hooks of a cursor that the solver takes as proofs: {@code canForceWin}, {@code
 * longestWin}, {@code relevantMoves} and {@code relevanceZone}. The cursor must stand on the
 * unfinished position that a method is given.
 */
record VerdictChecks<B extends Board, M extends Move>(
    Cursor<B, M> cursor, CursorChecks<B, M> walker, BoundedSearch<B, M> search) {
  private static final int[] HORIZONS = {1, 2, 3, 4, 5, 6, 7, 9, 12, Cursor.UNLIMITED};

  /** A claim of a win within so many plies is worth a search that deep. */
  private static final int MAX_CLAIM_DEPTH = 5;

  /**
   * Checks the answers against each other and against {@code proved}, and returns what they claim
   * together.
   */
  ScoreRange checkClaims(Line<B, M> line, ScoreRange proved) {
    ScoreRange claimed = ScoreRange.UNKNOWN;
    for (Player player : Player.values()) {
      for (int plies : HORIZONS) {
        Verdict verdict = cursor.canForceWin(player, plies);
        ScoreRange claim = ScoreRange.of(verdict, player, plies);
        boolean refuted = !claim.overlaps(proved);
        if (refuted || !claim.overlaps(claimed)) {
          Trial.fail(
              "%s gives the verdict %s in %s, but %s that %s",
              call("canForceWin", player, plies),
              verdict,
              line,
              refuted ? "search proves" : "its other answers there say",
              refuted ? proved : claimed);
        }
        claimed = claimed.intersect(claim);
      }
    }
    return claimed;
  }

  /** Checks that {@code longestWin} leaves room for the game that ended in {@code end}. */
  void checkLongestWin(Line<B, M> line, Line<B, M> end, Player winner) {
    int length = end.length() - line.length();
    for (int plies : new int[] {length, length + 1, Cursor.UNLIMITED}) {
      int longest = cursor.longestWin(winner, plies);
      if (longest < length) {
        Trial.fail(
            "%s gives %s as the longest win in %s, but the moves %s win in %s",
            call("longestWin", winner, plies),
            longest,
            line,
            end.moves().subList(line.length(), end.length()),
            length);
      }
    }
  }

  /** Checks all these hooks in a position that is solved, as are those after its moves. */
  void checkSolved(Line<B, M> line, Map<M, Integer> codes, ScoreRange score) {
    checkClaims(line, score);
    Map<Integer, ScoreRange> children = new HashMap<>();
    codes.forEach(
        (move, code) -> {
          Line<B, M> child = line.then(move);
          visit(child, code, () -> {});
          children.put(code, search.known(child.board()));
        });
    checkPruning(line, score, children, "search proves");
  }

  /** Checks all these hooks by a search of at least {@code depth}, and against the children. */
  void probe(Line<B, M> line, Map<M, Integer> codes, int depth, StepBudget budget) {
    ScoreRange claimed = checkClaims(line, ScoreRange.UNKNOWN);
    Map<Integer, Line<B, M>> lines = new LinkedHashMap<>();
    Map<Integer, ScoreRange> children = new HashMap<>();
    codes.forEach((move, code) -> lines.put(code, line.then(move)));
    int claimedWin = claimed.pliesToWin();
    int plies = claimedWin <= MAX_CLAIM_DEPTH ? Math.max(depth, claimedWin) : depth;
    ScoreRange proved = search.prove(line.board(), plies, budget);
    checkClaims(line, proved);

    // The children need a search of their own only to show that a move is wrongly left out.
    int childDepth = prunes() ? depth - 1 : 0;
    lines.forEach(
        (code, child) -> {
          ScoreRange known = search.prove(child.board(), childDepth, budget);
          children.put(code, known);
          visit(child, code, () -> children.put(code, known.intersect(checkClaims(child, known))));
          budget.spend(2 * HORIZONS.length);
        });
    ScoreRange backedUp = ScoreRange.backUp(cursor.toMove(), List.copyOf(children.values()));
    require(
        backedUp.overlaps(claimed.intersect(proved)),
        "canForceWin contradicts itself or search: in %s %s, but by its answers one move later %s",
        line,
        claimed.intersect(proved),
        backedUp);
    checkPruning(
        line,
        backedUp.intersect(claimed).intersect(proved),
        children,
        "search and canForceWin show");
  }

  /** Plays a move, checks where the cursor arrives, and runs {@code check} if the game goes on. */
  private void visit(Line<B, M> child, int code, Runnable check) {
    walker.play(code);
    walker.checkArrival(child);
    if (cursor.outcome() == null) {
      check.run();
    }
    walker.undo();
  }

  private boolean prunes() {
    return Stream.of(Player.values())
        .anyMatch(
            player ->
                Arrays.stream(HORIZONS)
                    .anyMatch(plies -> cursor.relevantMoves(player, plies, new MoveList())));
  }

  private void checkPruning(
      Line<B, M> line, ScoreRange known, Map<Integer, ScoreRange> children, String source) {
    Player mover = cursor.toMove();
    for (Player player : Player.values()) {
      checkZone(line, player, known, children, source);
      for (int plies : HORIZONS) {
        Verdict wins = known.wins(player, plies);
        int longest = cursor.longestWin(player, plies);
        if (longest < 0
            || longest > plies
            || (wins == Verdict.YES && known.wins(player, longest) == Verdict.NO)) {
          Trial.fail(
              "%s cannot give %s as the longest win in %s, where %s that %s",
              call("longestWin", player, plies), longest, line, source, known);
        }
        MoveList relevant = new MoveList();
        if (cursor.relevantMoves(player, plies, relevant)) {
          List<Integer> codes = Ints.asList(relevant.toArray());
          CursorChecks.requireLegal("relevantMoves", codes, children.keySet(), line);
          Verdict goal = player == mover ? Verdict.YES : Verdict.NO;
          Verdict failure = player == mover ? Verdict.NO : Verdict.YES;
          if (wins == goal && backUp(mover, codes, children).wins(player, plies) == failure) {
            Trial.fail(
                "%s lists %s in %s, where %s that %s. These relevant moves miss every move that"
                    + " keeps it so",
                call("relevantMoves", player, plies),
                codes.stream().map(cursor::decode).toList(),
                line,
                source,
                known);
          }
        }
      }
    }
  }

  /** A zone promises a win on the move, or else after each reply outside it. */
  private void checkZone(
      Line<B, M> line,
      Player player,
      ScoreRange known,
      Map<Integer, ScoreRange> children,
      String source) {
    Set<Integer> inside = new HashSet<>();
    if (!cursor.relevanceZone(
        player,
        (cell, slack) -> {
          if (slack == 0) {
            inside.add(cell);
          }
        })) {
      return;
    }
    require(
        children.keySet().containsAll(inside),
        "relevanceZone(%s) adds a cell that is no legal move in %s",
        player,
        line);
    if (player == cursor.toMove()) {
      require(
          known.wins(player, Cursor.UNLIMITED) != Verdict.NO,
          "relevanceZone claims a win for %s in %s, where %s that %s",
          player,
          line,
          source,
          known);
      return;
    }
    children.forEach(
        (code, child) ->
            require(
                inside.contains(code) || child.wins(player, Cursor.UNLIMITED) != Verdict.NO,
                "relevanceZone(%s) leaves out %s in %s, after which %s that %s",
                player,
                cursor.decode(code),
                line,
                source,
                child));
  }

  private static ScoreRange backUp(
      Player mover, List<Integer> codes, Map<Integer, ScoreRange> children) {
    return ScoreRange.backUp(
        mover, codes.stream().map(code -> requireNonNull(children.get(code))).toList());
  }

  private static String call(String hook, Player player, int plies) {
    return hook + "(" + player + ", " + (plies == Cursor.UNLIMITED ? "UNLIMITED" : plies) + ")";
  }
}
