package dev.noughts.ai.eval;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import java.util.function.Function;

/** A way to judge a game's positions. Immutable; each thread gets an {@link Evaluator} of it. */
public interface Evaluation<B extends Board, M extends Move> {
  /** The searches that choose a move without a proof. */
  enum Search {
    ALPHA_BETA,
    MONTE_CARLO
  }

  /** Takes over a cursor, which must be moved only through the result. */
  EvaluatedCursor<B, M> on(Cursor<B, M> cursor);

  /** Returns the search that makes the most of this evaluation in such a game. */
  Search search(Traits traits);

  /**
   * Returns the value that stands for three games in four, given the usual size of the values in
   * random games.
   */
  double spread(double sampled);

  /** Returns this evaluation for a game whose positions each hold one of this game's. */
  <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> inner);
}
