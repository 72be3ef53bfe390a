package dev.noughts.ai.eval;

import dev.noughts.ai.model.ShippedModels;
import dev.noughts.ai.model.Trained;
import dev.noughts.ai.model.TrainedConvNet;
import dev.noughts.ai.model.TrainedNnue;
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

  /** Returns the evaluation by a model, and refuses a game that does not suit it. */
  static <B extends Board, M extends Move> Evaluation<B, M> of(Rules<B, M> rules, Trained trained) {
    return trained instanceof TrainedNnue nnue
        ? Nnue.of(rules, nnue)
        : ConvNet.of(rules, (TrainedConvNet) trained);
  }

  /** Returns the game's shipped model, or else its own estimate. */
  static <B extends Board, M extends Move> Evaluation<B, M> shippedOrEstimate(Rules<B, M> rules) {
    return ShippedModels.of(rules).map(it -> of(rules, it)).orElseGet(GameEstimate::new);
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

  /** Returns about how many times longer it makes a node, beyond what a search counts for it. */
  default double nodeCost() {
    return 1;
  }

  /** Returns this evaluation for a game whose positions each hold one of this game's. */
  <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> inner);
}
