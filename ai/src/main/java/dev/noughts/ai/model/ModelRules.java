package dev.noughts.ai.model;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.ScoredCursor;
import java.util.List;
import java.util.Optional;

/**
 * A game with a model in place of its estimate. It serves only to make cursors, and can tell a
 * margin only if the game can.
 */
public record ModelRules<B extends Board, M extends Move>(
    Rules<B, M> rules, Evaluation evaluation, Features<B> features) implements ScoredRules<B, M> {
  public static <B extends Board, M extends Move> ModelRules<B, M> of(
      Rules<B, M> rules, Evaluation evaluation) {
    return new ModelRules<>(rules, evaluation, evaluation.featuresOf(rules));
  }

  @Override
  public int estimate(B board) {
    Accumulator sums = new Accumulator(evaluation.network());
    sums.clear();
    features.list(board, sums);
    return sums.estimate(board.toMove());
  }

  @Override
  public Optional<Cursor<B, M>> newCursor() {
    return rules
        .newCursor()
        .map(
            own ->
                own instanceof ScoredCursor<B, M> scored
                    ? new ModelCursor.Scored<>(scored, this)
                    : new ModelCursor<>(own, this));
  }

  @Override
  public B initialBoard() {
    return rules.initialBoard();
  }

  @Override
  public List<M> legalMoves(B board) {
    return rules.legalMoves(board);
  }

  @Override
  public B apply(B board, M move) {
    return rules.apply(board, move);
  }

  @Override
  public Optional<Outcome> outcome(B board) {
    return rules.outcome(board);
  }

  @Override
  public boolean mayRepeat() {
    return rules.mayRepeat();
  }

  @Override
  public B canonical(B board) {
    return rules.canonical(board);
  }

  @Override
  public int margin(B finished) {
    return ((ScoredRules<B, M>) rules).margin(finished);
  }
}
