package dev.noughts.ai.dfpn;

import dev.noughts.ai.table.Table;
import dev.noughts.core.Player;

/**
 * A hash of the marks that have been made since the root of a search. The key of a position will
 * not do for a {@link Zone}, since mirror images share one.
 */
record NewMarks(long low, long high) {
  static final NewMarks NONE = new NewMarks(0, 0);

  NewMarks after(Player mover, int move) {
    int side = mover == Player.FIRST ? 1 : 2;
    return new NewMarks(low ^ Table.hash(move, side), high ^ Table.hash(move, side + 2));
  }
}
