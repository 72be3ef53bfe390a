package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkElementIndex;
import static dev.noughts.ai.model.Network.WORDS;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;

/**
 * The hidden units of one position, both for when the first player is to move and for when the
 * second is. A move then changes only the rows of the features that it touches.
 */
final class Accumulator implements Features.Sink {
  private final Network network;
  private final long[] rows;
  private final long[] sums = new long[2 * WORDS];

  Accumulator(Network network) {
    this.network = network;
    rows = network.rows;
  }

  void clear() {
    System.arraycopy(network.biases, 0, sums, 0, WORDS);
    System.arraycopy(network.biases, 0, sums, WORDS, WORDS);
  }

  void copy(Accumulator other) {
    System.arraycopy(other.sums, 0, sums, 0, 2 * WORDS);
  }

  @Override
  public void add(Player owner, int feature) {
    int ofFirst = rowForFirst(owner, feature);
    int ofSecond = ofFirst ^ WORDS;
    for (int word = 0; word < WORDS; word++) {
      sums[word] += rows[ofFirst + word];
      sums[WORDS + word] += rows[ofSecond + word];
    }
  }

  @Override
  public void remove(Player owner, int feature) {
    int ofFirst = rowForFirst(owner, feature);
    int ofSecond = ofFirst ^ WORDS;
    for (int word = 0; word < WORDS; word++) {
      sums[word] -= rows[ofFirst + word];
      sums[WORDS + word] -= rows[ofSecond + word];
    }
  }

  private int rowForFirst(Player owner, int feature) {
    checkElementIndex(feature, network.features(), "The game's feature");
    return WORDS * Network.row(feature, owner == Player.FIRST);
  }

  int estimate(Player toMove) {
    return network.estimate(sums, offset(toMove));
  }

  private static int offset(Player toMove) {
    return toMove == Player.FIRST ? 0 : WORDS;
  }
}
