package dev.noughts.ai.play;

import com.google.common.primitives.Ints;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.game.HistoryHeuristic;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.policy.Logarithm;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the candidate moves of the positions at one ply: the table's move first, and then the
 * rest by the game's own order, the history heuristic, the killer move and the countermove.
 */
final class MovePicker {
  static final int NO_INDEX = -1;

  private static final int TAKEN = Integer.MIN_VALUE;
  private static final int KILLER_BONUS = HistoryHeuristic.MAX / 2;

  private final Cursor<?, ?> cursor;
  private final Evaluator evaluator;
  private final HistoryHeuristic history;

  private final float rankWeight;
  private final MoveList moves = new MoveList();
  private int[] merits = {};
  private int[] names = {};
  private @Nullable IntUnaryOperator bonuses;
  private int killer = TAKEN;
  private int previous;
  private int latest;
  private int first;
  private int taken;

  MovePicker(EvaluatedCursor<?, ?> evaluated, HistoryHeuristic history, float rankWeight) {
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.history = history;

    this.rankWeight = rankWeight * HistoryHeuristic.MAX;
  }

  /**
   * Lists the moves of the cursor's position, and returns their number.
   *
   * @param previous the {@link #latest} move of the ply before, or 0 to use no countermove
   */
  int start(int storedIndex, int previous) {
    this.previous = previous;
    moves.keepFirst(0);
    evaluator.candidateMoves(moves);
    first = storedIndex < moves.size() ? storedIndex : NO_INDEX;
    first = first == NO_INDEX && rankWeight > HistoryHeuristic.MAX ? 0 : first;
    taken = 0;
    bonuses = null;
    return moves.size();
  }

  /** Adds to each move's merit, should more than the table's move be needed. */
  void addBonuses(IntUnaryOperator ofMove) {
    bonuses = ofMove;
  }

  int move(int index) {
    return moves.get(index);
  }

  /** Returns a name, other than 0, for the move that was handed out last. */
  int latest() {
    return 2 * latest + 1;
  }

  /** Returns the index of the next move. The first is often enough, so rating the rest waits. */
  int next() {
    if (++taken == 1 && first != NO_INDEX) {
      latest = nameAt(first);
      return first;
    } else if (taken == (first == NO_INDEX ? 1 : 2)) {
      rate();
    }
    int best = 0;
    for (int index = 1; index < moves.size(); index++) {
      best = merits[index] > merits[best] ? index : best;
    }
    merits[best] = TAKEN;
    latest = names[best];
    return best;
  }

  /**
   * Notes that the latest move, at {@code index}, caused a cut-off, and those before it did not.
   */
  void reward(int index, int depth) {
    history.setCountermove(previous, latest);
    int amount = Math.min(depth * depth + 8 * depth, HistoryHeuristic.MAX / 4);
    killer = latest;
    history.reward(cursor.toMove(), latest, amount);
    for (int other = 0; taken > 1 && other < moves.size(); other++) {
      if (merits[other] == TAKEN && other != index) {
        history.reward(cursor.toMove(), names[other], -amount);
      }
    }
  }

  private void rate() {
    merits = Ints.ensureCapacity(merits, moves.size(), moves.size());
    names = Ints.ensureCapacity(names, moves.size(), moves.size());
    Player mover = cursor.toMove();
    int countermove = previous == 0 ? TAKEN : history.countermove(previous);
    for (int index = 0; index < moves.size(); index++) {
      int name = nameAt(index);
      names[index] = name;
      merits[index] =
          index == first
              ? TAKEN
              : history.merit(mover, name)
                  + (name == killer ? KILLER_BONUS : 0)
                  + (name == countermove ? KILLER_BONUS : 0)
                  + (bonuses == null ? 0 : bonuses.applyAsInt(moves.get(index)))
                  - (int) (rankWeight * Logarithm.of(index + 1));
    }
  }

  private int nameAt(int index) {
    return PlainCursor.nameOf(cursor, moves.get(index));
  }
}
