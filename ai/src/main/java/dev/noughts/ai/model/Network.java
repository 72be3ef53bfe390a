package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.Arrays;

/**
 * An efficiently updatable neural network (NNUE, Nasu 2018) with one hidden layer. Immutable.
 *
 * <p>Each feature has two rows of weights: one for when its owner is to move, and one for when the
 * owner waits. A position's hidden units are the sum of its features' rows. Unit 0 goes straight to
 * the output, so the network includes a linear model, and the others are clipped to ±1. A row's
 * last weight is what the feature adds to a move's log-odds of being the best.
 *
 * <pre>
 * | rows, two to a feature: UNITS + 1 | biases: UNITS | output weights: UNITS |
 * </pre>
 */
public final class Network {
  public static final int UNITS = 16;
  public static final int ROW = UNITS + 1;

  /** The fixed-point form of 1 in a weight. */
  public static final int ONE = 512;

  /** An estimate is the log-odds of a win, times this. */
  public static final int ESTIMATE_UNIT = 256;

  /** Short of the largest estimate, which stands for a forced win. */
  private static final int MAX_ESTIMATE = 9000;

  static final int OVERFLOW = Integer.MIN_VALUE;

  private static final int WORDS = UNITS / Lanes.PER_WORD;

  /** The words of a packed row: its hidden units as {@link Lanes}, and then their checksum. */
  static final int STRIDE = WORDS + 1;

  final long[] rows;

  /** The packed biases, once for each side to move. */
  final long[] biases = new long[2 * STRIDE];

  final short[] moveWeights;

  private final boolean ranksMoves;

  private final short[] weights;
  private final int[] output = new int[UNITS];

  /** Takes the weights in the order above, and keeps the array. */
  public Network(short[] weights) {
    int count = (weights.length - 2 * UNITS) / ROW;
    checkArgument(count > 0 && weights.length == size(count / 2), "%s weights", weights.length);
    this.weights = weights;
    rows = new long[count * STRIDE];
    Arrays.setAll(rows, i -> packed(i / STRIDE, i % STRIDE));
    Arrays.setAll(biases, i -> packed(count, i % STRIDE));
    Arrays.setAll(output, unit -> weights[count * ROW + UNITS + unit]);
    moveWeights = new short[count];
    boolean any = false;
    for (int row = 0; row < count; row++) {
      moveWeights[row] = weights[row * ROW + UNITS];
      any |= moveWeights[row] != 0;
    }
    ranksMoves = any;
  }

  private long packed(int row, int word) {
    return word < WORDS ? Lanes.pack(weights, row * ROW + word * Lanes.PER_WORD) : checksum(row);
  }

  /**
   * Sums a row's units, each doubled once more than the one before. No two wrapped lanes cancel in
   * that.
   */
  private long checksum(int row) {
    long sum = 0;
    for (int unit = 0; unit < UNITS; unit++) {
      sum += (long) weights[row * ROW + unit] << unit;
    }
    return sum;
  }

  public boolean ranksMoves() {
    return ranksMoves;
  }

  /** Returns the number of weights for so many features. */
  public static int size(int features) {
    return 2 * features * ROW + 2 * UNITS;
  }

  /** Returns the number of a feature's row. */
  public static int row(int feature, boolean ownerToMove) {
    return 2 * feature + (ownerToMove ? 0 : 1);
  }

  public int features() {
    return moveWeights.length / 2;
  }

  public short[] weights() {
    return weights.clone();
  }

  /**
   * Returns the estimate from the hidden units that start at {@code sums[from]}, or {@link
   * #OVERFLOW} if they miss their checksum.
   */
  int estimate(long[] sums, int from) {
    long check = Lanes.get(sums[from], 0);
    long total = check * ONE;
    for (int word = 0; word < WORDS; word++) {
      for (int lane = word == 0 ? 1 : 0; lane < Lanes.PER_WORD; lane++) {
        int unit = word * Lanes.PER_WORD + lane;
        int sum = Lanes.get(sums[from + word], lane);
        check += (long) sum << unit;
        total += (long) output[unit] * clip(sum);
      }
    }
    return check == sums[from + WORDS] ? scaled(total) : OVERFLOW;
  }

  /** Returns the estimate from these rows, with sums that cannot overflow. */
  int estimateExactly(int[] active) {
    long total = 0;
    for (int unit = 0; unit < UNITS; unit++) {
      long sum = weights[moveWeights.length * ROW + unit];
      for (int row : active) {
        sum += weights[row * ROW + unit];
      }
      total += unit == 0 ? sum * ONE : (long) output[unit] * clip(Ints.saturatedCast(sum));
    }
    return scaled(total);
  }

  private static int scaled(long total) {
    return (int)
        Longs.constrainToRange(total / (ONE * ONE / ESTIMATE_UNIT), -MAX_ESTIMATE, MAX_ESTIMATE);
  }

  private static int clip(int sum) {
    return Math.max(-ONE, Math.min(ONE, sum));
  }
}
