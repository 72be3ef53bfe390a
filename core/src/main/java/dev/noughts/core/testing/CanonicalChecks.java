package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;

/** Checks that a position and its canonical form are the same game for the side to move. */
record CanonicalChecks<B extends Board, M extends Move>(
    Rules<B, M> rules, Minimax<B, M> minimax, BoundedSearch<B, M> search) {
  void check(Line<B, M> line) {
    B board = line.board();
    B canonical = rules.canonical(board);
    require(
        rules.canonical(canonical).equals(canonical),
        "The canonical form of %s is not its own canonical form",
        line);
    require(
        rules.legalMoves(canonical).size() == rules.legalMoves(board).size(),
        "The canonical form %s has another number of moves than %s",
        canonical,
        line);
    Minimax.Solved solved = minimax.lookUp(board);
    Minimax.Solved solvedForm = solved == null ? null : minimax.solve(canonical);
    if (solved != null && solvedForm != null) {
      compareScores(line, solved.score(), canonical, solvedForm.score());
      require(
          solved.marginFor(board.toMove()) == solvedForm.marginFor(canonical.toMove()),
          "The canonical form %s gives the side to move another margin than %s",
          canonical,
          line);
    }
  }

  /** Compares the two by a search, and by what their moves lead to. */
  void probe(Line<B, M> line, int depth, StepBudget budget) {
    B board = line.board();
    B canonical = rules.canonical(board);
    if (!canonical.equals(board)) {
      require(
          replyCounts(board, budget).equals(replyCounts(canonical, budget)),
          "The moves of the canonical form %s leave other numbers of replies than those of %s",
          canonical,
          line);
      compareScores(
          line,
          search.prove(board, depth, budget),
          canonical,
          search.prove(canonical, depth, budget));
    }
  }

  private Multiset<Integer> replyCounts(B board, StepBudget budget) {
    Multiset<Integer> counts = HashMultiset.create();
    for (M move : rules.legalMoves(board)) {
      counts.add(rules.legalMoves(rules.apply(board, move)).size());
      budget.spend(2);
    }
    return counts;
  }

  private void compareScores(Line<B, M> line, ScoreRange score, B canonical, ScoreRange other) {
    require(
        score.seenBy(line.board().toMove()).overlaps(other.seenBy(canonical.toMove())),
        "The canonical form %s has another value or distance than %s",
        canonical,
        line);
  }
}
