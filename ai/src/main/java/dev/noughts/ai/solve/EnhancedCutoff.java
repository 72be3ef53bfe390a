package dev.noughts.ai.solve;

import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;

/**
 * Asks the table about all of a position's moves before any is searched, as in the enhanced
 * transposition cut-off of Plaat et al. The entries load side by side, and are at hand afterwards.
 */
final class EnhancedCutoff {
  private static final int MAX_MOVES = 1024;

  private final Key key = new Key();
  private long[] keys = {};

  /**
   * For each move 1 if its maker moves again, -1 if the opponent moves, and 0 if it ends the game.
   */
  private int[] sign = {};

  @SuppressWarnings("UnusedVariable") // Keeps the loads from being optimised away.
  private long prefetched;

  /** Returns the most that the table promises for a move, stopping once that reaches the goal. */
  int bestKnown(Cursor<?, ?> cursor, Table table, Scale scale, MoveList moves, int goal) {
    int count = moves.size();
    int best = -Score.END;

    if (count < 2 || count > MAX_MOVES) {
      return best;
    }
    listKeys(cursor, moves);
    for (int i = 0; i < count; i++) {
      prefetched ^= table.prefetch(keys[2 * i], keys[2 * i + 1]);
    }
    for (int i = 0; i < count && best < goal; i++) {
      int known = sign[i] == 0 ? Table.ABSENT : table.get(keys[2 * i], keys[2 * i + 1]);
      best = Math.max(best, scale.earlier(sign[i] > 0 ? Score.lower(known) : -Score.upper(known)));
    }
    return best;
  }

  private void listKeys(Cursor<?, ?> cursor, MoveList moves) {
    if (sign.length < moves.size()) {
      sign = new int[2 * moves.size()];
      keys = new long[2 * sign.length];
    }
    Player mover = cursor.toMove();
    for (int i = 0; i < moves.size(); i++) {
      int move = moves.get(i);
      cursor.play(move);
      // A finished game need not have a key of its own.
      sign[i] = cursor.outcome() != null ? 0 : cursor.toMove() == mover ? 1 : -1;
      if (sign[i] != 0) {
        cursor.key(key);
        keys[2 * i] = key.low();
        keys[2 * i + 1] = key.high();
      }
      cursor.undo(move);
    }
  }
}
