package dev.noughts.ai.model;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Features;
import java.util.Optional;

/**
 * A trained NNUE.
 *
 * @param grid what its features are if it reads the game's grid, or nothing for the game's own
 * @param experience how many positions of self-play it has learnt from
 */
public record TrainedNnue(Optional<GridAlphabet> grid, Network network, long experience)
    implements Trained {
  /** Returns the features that the network expects, or refuses a game that lacks them. */
  public <B extends Board, M extends Move> Features<B> featuresOf(Rules<B, M> rules) {
    checkSuits(rules);
    return features(rules, grid).orElseThrow();
  }

  @Override
  public boolean suits(Rules<?, ?> rules) {
    int count = network.features();
    return features(rules, grid)
        .filter(
            it -> it.count() == count || (it.count() > count && it.earlierCounts().contains(count)))
        .isPresent();
  }

  /** Returns the same model for so many features. Those that it lacks get weights of 0. */
  public TrainedNnue widenedTo(int features) {
    if (features == network.features()) {
      return this;
    }
    short[] weights = network.weights();
    int rows = weights.length - 2 * Network.UNITS;
    short[] wider = new short[Network.size(features)];
    System.arraycopy(weights, 0, wider, 0, rows);
    System.arraycopy(weights, rows, wider, wider.length - 2 * Network.UNITS, 2 * Network.UNITS);
    return new TrainedNnue(grid, new Network(wider), experience);
  }

  /** Returns the game's own features, or with an alphabet those of its grid. */
  public static <B extends Board, M extends Move> Optional<Features<B>> features(
      Rules<B, M> rules, Optional<GridAlphabet> grid) {
    if (grid.isEmpty()) {
      return rules.learningFeatures();
    }
    return rules instanceof NotatedRules<B, M> notated
        ? notated.grid(rules.initialBoard()).map(it -> new GridFeatures<>(notated, it, grid.get()))
        : Optional.empty();
  }
}
