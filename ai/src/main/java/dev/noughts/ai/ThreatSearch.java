package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;

/**
 * Looks for a win in which the attacker makes only forcing moves. The defender keeps every move, so
 * a win found is proved; a failure proves nothing, which is why this search has a table of its own.
 */
final class ThreatSearch<B extends Board, M extends Move> {
  private static final int[] HORIZONS = {7, 11, 15, 21, 31};
  private static final long MAX_NODES = 100_000;

  private final Cursor<B, M> cursor;
  private final Prover<B> prover;
  private final MoveList scratch = new MoveList();

  ThreatSearch(Cursor<B, M> cursor, Table table) {
    this.cursor = cursor;
    this.prover = new Prover<>(new ForcingCursor<>(cursor), table);
  }

  /**
   * Returns true if a short search, on a share of the limits, proves that {@code attacker} wins.
   */
  boolean wins(B board, Player attacker, Meter meter, double share) {
    return isWorthTrying(board)
        && meter.attempt(share, MAX_NODES, () -> deepen(board, attacker, meter)).orElse(false);
  }

  private boolean isWorthTrying(B board) {
    cursor.moveTo(board);
    scratch.keepFirst(0);
    if (cursor.outcome() == null) {
      cursor.legalMoves(scratch);
    }
    return scratch.size() > Judge.FEW_MOVES;
  }

  private boolean deepen(B board, Player attacker, Meter meter) {
    for (int plies : HORIZONS) {
      if (prover.wins(board, attacker, plies, meter)) {
        return true;
      }
    }
    return false;
  }
}
