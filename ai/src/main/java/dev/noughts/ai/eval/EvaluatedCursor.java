package dev.noughts.ai.eval;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Cursor;

/** What each search is handed: a cursor, and an evaluator that follows it. */
public record EvaluatedCursor<B extends Board, M extends Move>(
    Cursor<B, M> cursor, Evaluator evaluator) {
  /** Returns a cursor with its own estimate. */
  public static <B extends Board, M extends Move> EvaluatedCursor<B, M> of(Cursor<B, M> cursor) {
    return new GameEstimate<B, M>().on(cursor);
  }
}
