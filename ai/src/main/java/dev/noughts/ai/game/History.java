package dev.noughts.ai.game;

import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import java.util.HashSet;
import java.util.Set;

/**
 * The positions that a game has been in, where positions may repeat.
 *
 * @param seenTwice those to which a return ties the game
 */
public record History<B extends Board>(Set<B> seen, Set<B> seenTwice) {
  public static <B extends Board> History<B> none() {
    return new History<>(Set.of(), Set.of());
  }

  public static <B extends Board, M extends Move> History<B> of(Game<B, M> game) {
    if (!game.rules().mayRepeat()) {
      return none();
    }
    Set<B> seen = new HashSet<>(Set.of(game.startingBoard()));
    Set<B> seenTwice = new HashSet<>();
    B board = game.startingBoard();
    for (M move : game.moves()) {
      board = game.rules().apply(board, move);
      if (!seen.add(board)) {
        seenTwice.add(board);
      }
    }
    return new History<>(seen, seenTwice);
  }
}
