package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkElementIndex;
import static dev.noughts.ai.model.Network.STRIDE;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hidden units of one position, from those of the position before and the features that have
 * changed. There is one sum for each side to move. Each waits until it is needed, since a leaf
 * needs only one.
 */
public final class Accumulator implements Features.Sink {
  private final Network network;
  private final long[] sums = new long[2 * STRIDE];
  private final boolean[] summed = new boolean[2];
  private @Nullable Accumulator before;

  // The rows that count if the first player is to move.
  private int[] added = new int[64];
  private int[] removed = new int[64];
  private int additions;
  private int removals;

  public Accumulator(Network network) {
    this.network = network;
  }

  /**
   * Starts from the features of another position, which must not change while this is in use; or
   * from none.
   */
  public void follow(@Nullable Accumulator position) {
    before = position;
    additions = 0;
    removals = 0;
    summed[0] = false;
    summed[1] = false;
  }

  @Override
  public void add(Player owner, int feature) {
    if (additions == added.length) {
      added = Arrays.copyOf(added, 2 * additions);
    }
    added[additions++] = rowForFirst(owner, feature);
  }

  @Override
  public void remove(Player owner, int feature) {
    if (removals == removed.length) {
      removed = Arrays.copyOf(removed, 2 * removals);
    }
    removed[removals++] = rowForFirst(owner, feature);
  }

  private int rowForFirst(Player owner, int feature) {
    checkElementIndex(feature, network.features(), "The game's feature");
    return Network.row(feature, owner == Player.FIRST);
  }

  /**
   * Returns the network's output, once all features are listed. If 16 bits are too few for a sum,
   * it has them listed again.
   */
  public int estimate(Player toMove, Consumer<Features.Sink> lister) {
    int side = toMove == Player.FIRST ? 0 : 1;
    int estimate = network.estimate(sums(side), side * STRIDE);
    if (estimate != Network.OVERFLOW) {
      return estimate;
    }
    RowList active = new RowList(toMove, network.features());
    lister.accept(active);
    return network.estimateExactly(active.toArray());
  }

  private long[] sums(int side) {
    if (!summed[side]) {
      sum(before == null ? network.biases : before.sums(side), side);
      summed[side] = true;
    }
    return sums;
  }

  /** The words are written out so that they stay in registers. */
  private void sum(long[] start, int side) {
    long[] rows = network.rows;
    int at = side * STRIDE;
    long a = start[at];
    long b = start[at + 1];
    long c = start[at + 2];
    long d = start[at + 3];
    long checksum = start[at + 4];
    for (int i = 0; i < additions; i++) {
      int row = (added[i] ^ side) * STRIDE;
      checksum += rows[row + 4];
      a += rows[row];
      b += rows[row + 1];
      c += rows[row + 2];
      d += rows[row + 3];
    }
    for (int i = 0; i < removals; i++) {
      int row = (removed[i] ^ side) * STRIDE;
      checksum -= rows[row + 4];
      a -= rows[row];
      b -= rows[row + 1];
      c -= rows[row + 2];
      d -= rows[row + 3];
    }
    sums[at] = a;
    sums[at + 1] = b;
    sums[at + 2] = c;
    sums[at + 3] = d;
    sums[at + 4] = checksum;
  }
}
