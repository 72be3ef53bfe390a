package dev.noughts.ai.model;

import dev.noughts.ai.network.Architecture;
import dev.noughts.core.Rules;

/**
 * A trained convolutional network.
 *
 * @param alphabet what it tells apart on the game's grid
 * @param squares how many that grid has
 */
@SuppressWarnings(
    "ArrayRecordComponent") // The weights are never changed, and are compared by identity.
public record TrainedConvNet(
    GridAlphabet alphabet, int squares, Architecture.Size size, float[] weights, long experience)
    implements Trained {
  @Override
  public boolean suits(Rules<?, ?> rules) {
    return SquareLayout.of(rules)
        .filter(it -> it.squares() == squares && architecture(it).weightCount() == weights.length)
        .isPresent();
  }

  public Architecture architecture(SquareLayout layout) {
    return new Architecture(layout.plane(), GridPlanes.count(alphabet), size);
  }
}
