package dev.noughts.ai.play;

import com.google.common.primitives.Ints;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;

/**
 * Hands out the candidate moves of the positions at one ply: the stored best, and then the rest by
 * the game's own order, their {@link History} and the move that last caused a cut-off here.
 */
final class MovePicker {
  static final int NO_INDEX = -1;

  private static final int TAKEN = Integer.MIN_VALUE;
  private static final int KILLER_BONUS = History.MAX / 2;
  private static final float RANK_WEIGHT = 1.2f * History.MAX;

  private final Cursor<?, ?> cursor;
  private final History history;
  private final boolean ranked;
  private final MoveList moves = new MoveList();
  private int[] merits = {};
  private int killer = TAKEN;
  private int first;
  private int taken;

  MovePicker(Cursor<?, ?> cursor, History history) {
    this.cursor = cursor;
    this.history = history;
    ranked = isRanking(cursor);
  }

  /**
   * Returns whether the order of a cursor's moves means something, and a code one move anywhere.
   */
  static boolean isRanking(Cursor<?, ?> cursor) {
    return !(cursor instanceof PlainCursor);
  }

  /** Lists the moves of the cursor's position, and returns their number. */
  int start(int storedIndex) {
    moves.keepFirst(0);
    cursor.candidateMoves(moves);
    first = storedIndex < moves.size() ? storedIndex : NO_INDEX;
    first = first == NO_INDEX && ranked ? 0 : first;
    taken = 0;
    return moves.size();
  }

  int move(int index) {
    return moves.get(index);
  }

  /** Returns the index of the next move. The first is often enough, so rating the rest waits. */
  int next() {
    if (++taken == 1 && first != NO_INDEX) {
      return first;
    } else if (taken == (first == NO_INDEX ? 1 : 2)) {
      rate();
    }
    int best = 0;
    for (int index = 1; index < moves.size(); index++) {
      best = merits[index] > merits[best] ? index : best;
    }
    merits[best] = TAKEN;
    return best;
  }

  /** Notes that the move at {@code index} caused a cut-off, and those before it did not. */
  void reward(int index, int depth) {
    int amount = Math.min(depth * depth + 8 * depth, History.MAX / 4);
    killer = nameAt(index);
    history.reward(cursor.toMove(), killer, amount);
    for (int other = 0; taken > 1 && other < moves.size(); other++) {
      if (merits[other] == TAKEN && other != index) {
        history.reward(cursor.toMove(), nameAt(other), -amount);
      }
    }
  }

  private void rate() {
    merits = Ints.ensureCapacity(merits, moves.size(), moves.size());
    Player mover = cursor.toMove();
    for (int index = 0; index < moves.size(); index++) {
      int name = nameAt(index);
      int lag = ranked ? (int) (RANK_WEIGHT * Logarithm.of(index + 1)) : 0;
      int merit = history.merit(mover, name) + (name == killer ? KILLER_BONUS : 0) - lag;
      merits[index] = index == first ? TAKEN : merit;
    }
  }

  private int nameAt(int index) {
    return ranked ? moves.get(index) : cursor.decode(moves.get(index)).hashCode();
  }
}
