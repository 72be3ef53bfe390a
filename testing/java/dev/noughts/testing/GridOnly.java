package dev.noughts.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A game as its author first writes it: with a notation and a grid, and no hook for the search. */
public record GridOnly<B extends Board, M extends Move>(NotatedRules<B, M> rules)
    implements RequiredMethods<B, M>, NotatedRules<B, M> {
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

  @Override
  public List<Integer> gridSquares(B board, M move) {
    return rules.gridSquares(board, move);
  }

  @Override
  public OptionalInt gridPanelsPerRow() {
    return rules.gridPanelsPerRow();
  }
}
