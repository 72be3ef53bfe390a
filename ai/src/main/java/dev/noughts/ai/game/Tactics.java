package dev.noughts.ai.game;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Takes a win in one and avoids a loss in one. Every answer gets this check, whatever the limits.
 */
public final class Tactics<B extends Board, M extends Move> {
  /** Enough for every reply to every move, with 400 moves a turn. */
  private static final int MAX_POSITIONS = 200_000;

  private final Rules<B, M> rules;
  private final Cursor<B, M> cursor;
  private final MoveList replies = new MoveList();
  private int positionsLeft = MAX_POSITIONS;

  public Tactics(Rules<B, M> rules, Cursor<B, M> cursor) {
    this.rules = rules;
    this.cursor = cursor;
  }

  /** Returns the first of {@code moves} that wins there and then. */
  public Optional<M> winAtOnce(B board, List<M> moves) {
    cursor.moveTo(board);
    Optional<Outcome> win = Optional.of(Outcome.winFor(board.toMove()));
    return cursor.canForceWin(board.toMove(), 1) == Verdict.NO
        ? Optional.empty()
        : moves.stream().filter(m -> rules.outcome(rules.apply(board, m)).equals(win)).findFirst();
  }

  /**
   * Returns the first of {@code moves} that gives the opponent no win in one, or else one that does
   * not itself lose. Past the bound, a move that has not been refuted counts as safe.
   */
  public M safest(B board, List<M> moves) {
    Player opponent = board.toMove().opponent();
    List<M> exposed = new ArrayList<>();
    for (M move : moves) {
      B next = rules.apply(board, move);
      Optional<Outcome> outcome = rules.outcome(next);
      if (outcome.isEmpty() && winsInOne(next, opponent)) {
        exposed.add(move);
      } else if (!outcome.equals(Optional.of(Outcome.winFor(opponent)))) {
        return move;
      }
    }
    return (exposed.isEmpty() ? moves : exposed).get(0);
  }

  private boolean winsInOne(B board, Player player) {
    if (positionsLeft <= 0) {
      return false;
    }
    cursor.moveTo(board);
    replies.keepFirst(0);
    cursor.legalMoves(replies);
    positionsLeft -= replies.size();
    Verdict verdict = cursor.canForceWin(player, 1);
    if (verdict != Verdict.UNKNOWN) {
      return verdict == Verdict.YES;
    }
    boolean choosing = cursor.toMove() == player;
    for (int i = 0; i < replies.size(); i++) {
      cursor.play(replies.get(i));
      boolean won = cursor.outcome() == Outcome.winFor(player);
      cursor.undo(replies.get(i));
      if (won == choosing) {
        return won;
      }
    }
    return !choosing;
  }
}
