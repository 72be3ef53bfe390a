package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.Arrays;

/** Collects features as rows of the network. */
public final class RowList implements Features.Sink {
  public static final int END_OF_MOVE = -1;

  private final Player toMove;
  private final int features;
  private int[] rows = new int[256];
  private int size;

  public RowList(Player toMove, int features) {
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

  public void endMove() {
    append(END_OF_MOVE);
  }

  public int[] toArray() {
    return Arrays.copyOf(rows, size);
  }

  private void append(int row) {
    rows = Ints.ensureCapacity(rows, size + 1, size);
    rows[size++] = row;
  }
}
