package dev.noughts.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import java.util.List;
import java.util.Optional;

/** Another game's required methods, without its hooks. */
public interface RequiredMethods<B extends Board, M extends Move> extends Rules<B, M> {
  Rules<B, M> rules();

  @Override
  default B initialBoard() {
    return rules().initialBoard();
  }

  @Override
  default List<M> legalMoves(B board) {
    return rules().legalMoves(board);
  }

  @Override
  default B apply(B board, M move) {
    return rules().apply(board, move);
  }

  @Override
  default Optional<Outcome> outcome(B board) {
    return rules().outcome(board);
  }

  @Override
  default boolean mayRepeat() {
    return rules().mayRepeat();
  }
}
