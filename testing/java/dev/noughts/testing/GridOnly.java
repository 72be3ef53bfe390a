package dev.noughts.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import java.util.List;
import java.util.Optional;

/** A game as its author first writes it: with a notation and a grid, and no hook for the search. */
public record GridOnly<B extends Board, M extends Move>(NotatedRules<B, M> rules)
    implements NotatedRules<B, M> {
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
  public String formatBoard(B board) {
    return rules.formatBoard(board);
  }

  @Override
  public B parseBoard(String text) {
    return rules.parseBoard(text);
  }

  @Override
  public Optional<Grid<M>> grid(B board) {
    return rules.grid(board);
  }

  @Override
  public List<String> gridCaptions(B board) {
    return rules.gridCaptions(board);
  }
}
