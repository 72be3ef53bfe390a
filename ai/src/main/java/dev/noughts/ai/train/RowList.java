package dev.noughts.ai.train;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.noughts.ai.model.Network;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.Arrays;

/** Collects features as rows of the network, for a {@link Sample}. */
final class RowList implements Features.Sink {
  private final Player toMove;
  private final int features;
  private int[] rows = new int[256];
  private int size;

  RowList(Player toMove, int features) {
    this.toMove = toMove;
    this.features = features;
  }

  @Override
  public void add(Player owner, int feature) {
    checkArgument(
        0 <= feature && feature < features, "Feature %s is not one of the %s", feature, features);
    append(Network.row(feature, owner == toMove));
  }

  @Override
  public void remove(Player owner, int feature) {
    throw new IllegalArgumentException("Only changedFeatures may remove a feature");
  }

  void endMove() {
    append(Sample.END);
  }

  int[] toArray() {
    return Arrays.copyOf(rows, size);
  }

  private void append(int row) {
    rows = Ints.ensureCapacity(rows, size + 1, size);
    rows[size++] = row;
  }
}
