package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkElementIndex;
import static dev.noughts.ai.model.Network.WORDS;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.function.Consumer;

/**
 * The hidden units of one position, both for when the first player is to move and for when the
 * second is. A move then changes only the rows of the features that it touches.
 */
public final class Accumulator implements Features.Sink {
  private final Network network;
  private final long[] rows;
  private final long[] sums = new long[2 * WORDS];

  // The sums of the rows' checksums, which show whether a lane has overflowed.
  private long checkForFirst;
  private long checkForSecond;

  public Accumulator(Network network) {
    this.network = network;
    rows = network.rows;
  }

  public void clear() {
    System.arraycopy(network.biases, 0, sums, 0, WORDS);
    System.arraycopy(network.biases, 0, sums, WORDS, WORDS);
    checkForFirst = network.biasChecksum;
    checkForSecond = network.biasChecksum;
  }

  public void copy(Accumulator other) {
    System.arraycopy(other.sums, 0, sums, 0, 2 * WORDS);
    checkForFirst = other.checkForFirst;
    checkForSecond = other.checkForSecond;
  }

  @Override
  public void add(Player owner, int feature) {
    int ofFirst = rowForFirst(owner, feature);
    int ofSecond = ofFirst ^ WORDS;
    for (int word = 0; word < WORDS; word++) {
      sums[word] += rows[ofFirst + word];
      sums[WORDS + word] += rows[ofSecond + word];
    }
    checkForFirst += network.checksums[ofFirst / WORDS];
    checkForSecond += network.checksums[ofSecond / WORDS];
  }

  @Override
  public void remove(Player owner, int feature) {
    int ofFirst = rowForFirst(owner, feature);
    int ofSecond = ofFirst ^ WORDS;
    for (int word = 0; word < WORDS; word++) {
      sums[word] -= rows[ofFirst + word];
      sums[WORDS + word] -= rows[ofSecond + word];
    }
    checkForFirst -= network.checksums[ofFirst / WORDS];
    checkForSecond -= network.checksums[ofSecond / WORDS];
  }

  private int rowForFirst(Player owner, int feature) {
    checkElementIndex(feature, network.features(), "The game's feature");
    return WORDS * Network.row(feature, owner == Player.FIRST);
  }

  /**
   * Returns the network's output. If 16 bits are too few for a sum, it has all the features listed
   * again.
   */
  public int estimate(Player toMove, Consumer<Features.Sink> lister) {
    boolean first = toMove == Player.FIRST;
    int estimate =
        network.estimate(sums, first ? 0 : WORDS, first ? checkForFirst : checkForSecond);
    if (estimate != Network.OVERFLOW) {
      return estimate;
    }
    RowList active = new RowList(toMove, network.features());
    lister.accept(active);
    return network.estimateExactly(active.toArray());
  }
}
