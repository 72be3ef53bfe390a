package dev.noughts.ai.game;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A game as it stands now, in which a position that has appeared twice is a finished draw. That is
 * all that the past can change, since the fastest win never visits a position twice.
 */
public record TiedRules<B extends Board, M extends Move>(Rules<B, M> rules, B now, Set<B> ties)
    implements Rules<TiedRules.Visit<B>, M> {
  /** A position. The present one goes on even if a return to it would be a tie. */
  public record Visit<B extends Board>(B board, boolean tied) implements Board {
    @Override
    public Player toMove() {
      return board.toMove();
    }
  }

  @Override
  public Visit<B> initialBoard() {
    return new Visit<>(now, false);
  }

  @Override
  public List<M> legalMoves(Visit<B> visit) {
    return visit.tied ? List.of() : rules.legalMoves(visit.board);
  }

  @Override
  public Visit<B> apply(Visit<B> visit, M move) {
    B next = rules.apply(visit.board, move);
    return new Visit<>(next, ties.contains(next));
  }

  @Override
  public Optional<Outcome> outcome(Visit<B> visit) {
    return visit.tied ? Optional.of(Outcome.DRAW) : rules.outcome(visit.board);
  }

  @Override
  public boolean mayRepeat() {
    return true;
  }

  @Override
  public int estimate(Visit<B> visit) {
    return rules.estimate(visit.board);
  }
}
