package dev.noughts.ai.solve;

import dev.noughts.ai.table.Score;
import dev.noughts.core.Outcome;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.ScoredCursor;

/** What the scores of an {@link AlphaBeta} search measure. Both are for the side to move. */
enum Scale {
  /** A {@link Score}: the value, and the distance to the end. */
  DISTANCE,
  /**
   * The final lead, which the cursor must be able to tell. A game's theorems know nothing of it.
   */
  MARGIN;

  int atEnd(Cursor<?, ?> cursor, Outcome outcome) {
    if (this == DISTANCE) {
      return Score.of(outcome, cursor.toMove());
    }
    return MarginSearch.forMover(((ScoredCursor<?, ?>) cursor).margin(), cursor.toMove());
  }

  int earlier(int score) {
    return this == DISTANCE ? Score.earlier(score) : score;
  }

  int later(int score) {
    return this == DISTANCE ? Score.later(score) : score;
  }
}
