package dev.noughts.ai.plan;

import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Finding;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells where an opening book promises a player a quick proof. Elsewhere, as after an opening that
 * the book never plays, the time is better spent on a guess. Calls on any thread may share it.
 */
final class BookReach<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final boolean hasOpeningBook;
  private volatile @Nullable B afterProvedMove;

  BookReach(Rules<B, M> rules, boolean hasOpeningBook) {
    this.rules = rules;
    this.hasOpeningBook = hasOpeningBook;
  }

  /** Notes what a player has found. */
  void note(B board, Finding<M> finding) {
    if (hasOpeningBook && finding.value() == Value.WIN) {
      afterProvedMove = rules.apply(board, finding.line().get(0));
    }
  }

  /** With no model to judge a position, any may be in reach. */
  boolean mayHold(Call<B, M> call, B board, List<M> moves, long seed) {
    if (!hasOpeningBook || !call.space().cursors.own().evaluator().hasOdds()) {
      return hasOpeningBook;
    }
    return followsAProvedMove(board)
        || new HeuristicSearch<>(call, board, seed)
            .bestCandidate(moves, Policy.GLANCE_AFTER_THE_BOOK)
            .filter(it -> it.expected() >= Policy.EXPECTED_AFTER_THE_BOOK)
            .isPresent();
  }

  private boolean followsAProvedMove(B board) {
    B before = afterProvedMove;
    return before != null
        && rules.legalMoves(before).stream()
            .anyMatch(reply -> rules.apply(before, reply).equals(board));
  }
}
