package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import org.jspecify.annotations.Nullable;

/** A game in which whoever is asked to win may make only forcing moves. */
record ForcingCursor<B extends Board, M extends Move>(Cursor<B, M> game) implements Cursor<B, M> {
  @Override
  public boolean relevantMoves(Player attacker, int plies, MoveList into) {
    if (attacker == game.toMove()) {
      game.forcingMoves(into);
    } else if (!game.relevantMoves(attacker, plies, into)) {
      game.legalMoves(into);
    }
    return true;
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    return game.canForceWin(player, plies);
  }

  @Override
  public void moveTo(B board) {
    game.moveTo(board);
  }

  @Override
  public Player toMove() {
    return game.toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return game.outcome();
  }

  @Override
  public void legalMoves(MoveList into) {
    game.legalMoves(into);
  }

  @Override
  public M decode(int move) {
    return game.decode(move);
  }

  @Override
  public void play(int move) {
    game.play(move);
  }

  @Override
  public void undo(int move) {
    game.undo(move);
  }

  @Override
  public void key(Key into) {
    game.key(into);
  }
}
