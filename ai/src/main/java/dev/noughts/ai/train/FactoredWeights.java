package dev.noughts.ai.train;

import static dev.noughts.ai.model.Network.ROW;
import static dev.noughts.ai.model.Network.UNITS;

import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.search.Features;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The first layer of a network in training. A feature's weights are the sum of a factor of its own
 * and of those that it {@linkplain Features#factors shares}. A step works only on the features that
 * its batch has used.
 */
final class FactoredWeights {
  private static final int WIDTH = 2 * ROW;

  /** The rows of the network. Only those of the features in {@link #use} are up to date. */
  final float[] weights;

  /** The gradient of the loss by each of the weights, summed since the last step. */
  final float[] gradients;

  /** How often the batch's positions have each feature, and then each factor. */
  final int[] counts;

  private final int[] factorCounts;
  private final int[][] factorsOf;
  private final float[] factors;
  private final float[] factorGradients;
  private final SparseRmsProp optimiser;
  private final TouchedSet usedFeatures;
  private final TouchedSet usedFactors;

  /** Starts from these rows, with nothing shared yet. */
  FactoredWeights(Features<?> features, float[] start) {
    int count = features.count();
    Map<Object, Integer> shared = new HashMap<>();
    factorsOf = new int[count][];
    Arrays.setAll(
        factorsOf,
        feature ->
            IntStream.concat(
                    IntStream.of(feature),
                    features.factors(feature).stream()
                        .mapToInt(
                            name -> shared.computeIfAbsent(name, it -> count + shared.size())))
                .toArray());
    weights = new float[count * WIDTH];
    gradients = new float[count * WIDTH];
    factors = new float[(count + shared.size()) * WIDTH];
    System.arraycopy(start, 0, factors, 0, count * WIDTH);
    factorGradients = new float[factors.length];
    optimiser = new SparseRmsProp(factors, factorGradients);
    counts = new int[count];
    factorCounts = new int[count + shared.size()];
    usedFeatures = new TouchedSet(count);
    usedFactors = new TouchedSet(count + shared.size());
  }

  /** Brings a row up to date, so that this batch can read it and add to its gradients. */
  void use(int row) {
    if (usedFeatures.add(row / 2)) {
      sumFactors(row / 2);
    }
  }

  /** Returns all the rows. */
  float[] all() {
    IntStream.range(0, factorsOf.length).forEach(this::sumFactors);
    return weights;
  }

  private void sumFactors(int feature) {
    int at = feature * WIDTH;
    System.arraycopy(factors, at, weights, at, WIDTH);
    for (int i = 1; i < factorsOf[feature].length; i++) {
      add(factors, factorsOf[feature][i] * WIDTH, weights, at);
    }
  }

  /** Steps down the gradients, and clears them. */
  void step(float rate, float momentum) {
    for (int i = 0; i < usedFeatures.size(); i++) {
      int feature = usedFeatures.get(i);
      int at = feature * WIDTH;
      for (int unit = 0; unit < UNITS; unit++) {
        // What helps a player on the move mostly helps them off it too, which harms the mover.
        float moving = gradients[at + unit];
        float waiting = gradients[at + ROW + unit];
        gradients[at + unit] -= TrainingTuning.ROLE_SHARING * waiting;
        gradients[at + ROW + unit] -= TrainingTuning.ROLE_SHARING * moving;
      }
      for (int factor : factorsOf[feature]) {
        usedFactors.add(factor);
        factorCounts[factor] += counts[feature];
        add(gradients, at, factorGradients, factor * WIDTH);
      }
      Arrays.fill(gradients, at, at + WIDTH, 0);
      counts[feature] = 0;
    }
    for (int i = 0; i < usedFactors.size(); i++) {
      int factor = usedFactors.get(i);
      // A factor that a position has many times moves its estimate as many times as far.
      float slower = rate / Math.max(1, (float) factorCounts[factor] / TrainingTuning.BATCH);
      factorCounts[factor] = 0;
      for (int at = factor * WIDTH; at < (factor + 1) * WIDTH; at += ROW) {
        optimiser.step(at, UNITS, slower, momentum);
        optimiser.step(at + UNITS, 1, rate, momentum);
      }
    }
    usedFeatures.clear();
    usedFactors.clear();
  }

  private static void add(float[] from, int source, float[] to, int target) {
    for (int i = 0; i < WIDTH; i++) {
      to[target + i] += from[source + i];
    }
  }

  /** A set of small numbers that costs only as much as it holds. */
  private static final class TouchedSet {
    private final boolean[] has;
    private final int[] members;
    private int size;

    TouchedSet(int capacity) {
      has = new boolean[capacity];
      members = new int[capacity];
    }

    boolean add(int member) {
      if (has[member]) {
        return false;
      }
      has[member] = true;
      members[size++] = member;
      return true;
    }

    int size() {
      return size;
    }

    int get(int index) {
      return members[index];
    }

    void clear() {
      while (size > 0) {
        has[members[--size]] = false;
      }
    }
  }
}
