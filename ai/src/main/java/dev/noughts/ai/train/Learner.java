package dev.noughts.ai.train;

import static dev.noughts.ai.model.Network.ROW;
import static dev.noughts.ai.model.Network.UNITS;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Shorts;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.model.RowList;
import dev.noughts.ai.network.Softmax;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.search.Features;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A {@link Network} in floating point, fitted by gradient descent: its estimate by logistic
 * regression on the samples' chances, and its ranking by softmax regression on the moves chosen.
 */
final class Learner {
  // The sizes of a new network's weights.
  private static final int FIRST_SPREAD = Network.ONE / 64;
  private static final int FIRST_OUTPUT = Network.ONE * 3 / 10;

  private final FactoredWeights first;

  /** The biases, and then the output weights. */
  private final float[] head;

  private final float[] headGradients = new float[2 * UNITS];
  private final SparseRmsProp headOptimiser;
  private final float[] hidden = new float[UNITS];
  private float[] odds = new float[0];
  private long steps;

  Learner(Features<?> features, Network start) {
    short[] weights = start.weights();
    float[] values = new float[weights.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) weights[i] / Network.ONE;
    }
    first = new FactoredWeights(features, values);
    head = Arrays.copyOfRange(values, values.length - 2 * UNITS, values.length);
    headOptimiser = new SparseRmsProp(head, headGradients);
  }

  /** Returns a network that knows nothing. Its units differ, or they would all learn the same. */
  static Network blank(int features, RandomGenerator random) {
    short[] weights = new short[Network.size(features)];
    int head = weights.length - 2 * UNITS;
    for (int at = 0; at < head; at += 2 * ROW) {
      for (int unit = 1; unit < UNITS; unit++) {
        weights[at + unit] = (short) random.nextInt(-FIRST_SPREAD, FIRST_SPREAD + 1);
        weights[at + ROW + unit] = (short) -weights[at + unit];
      }
    }
    for (int unit = 1; unit < UNITS; unit++) {
      weights[head + unit] = (short) random.nextInt(-Network.ONE, Network.ONE);
      weights[head + UNITS + unit] = (short) (unit % 2 == 0 ? FIRST_OUTPUT : -FIRST_OUTPUT);
    }
    return new Network(weights);
  }

  Network network() {
    float[] rows = first.all();
    short[] weights = new short[rows.length + head.length];
    for (int i = 0; i < weights.length; i++) {
      float value = i < rows.length ? rows[i] : head[i - rows.length];
      weights[i] = Shorts.saturatedCast(Math.round(value * Network.ONE));
    }
    return new Network(weights);
  }

  /** Learns from one batch, drawn from these samples. */
  void step(List<Sample> samples, float rate, RandomGenerator random) {
    for (int i = 0; i < TrainingTuning.BATCH; i++) {
      addGradients(samples.get(random.nextInt(samples.size())));
    }
    float momentum = TrainingTuning.momentum(steps++);
    first.step(rate, momentum);
    headOptimiser.step(0, head.length, rate, momentum);
  }

  void addGradients(Sample sample) {
    learnChance(sample);
    if (sample.moves().length > 0) {
      learnMove(sample.moves());
    }
  }

  /**
   * Returns the gradients that have been added since the last step, in the order of the weights.
   */
  float[] gradients() {
    return Floats.concat(first.gradients, headGradients);
  }

  /** Returns the log-odds of a win, and leaves the position's sums in {@link #hidden}. */
  float logOdds(Sample sample) {
    float[] weights = first.weights;
    System.arraycopy(head, 0, hidden, 0, UNITS);
    for (int row : sample.rows()) {
      first.use(row);
      for (int unit = 0; unit < UNITS; unit++) {
        hidden[unit] += weights[row * ROW + unit];
      }
    }
    float logOdds = hidden[0];
    for (int unit = 1; unit < UNITS; unit++) {
      logOdds += head[UNITS + unit] * clip(hidden[unit]);
    }
    return logOdds;
  }

  private static float clip(float sum) {
    return sum < -1 ? -1 : sum > 1 ? 1 : sum;
  }

  private void learnChance(Sample sample) {
    float error = Softmax.chanceOf(logOdds(sample)) - sample.chance();
    hidden[0] = error;
    for (int unit = 1; unit < UNITS; unit++) {
      headGradients[UNITS + unit] += error * clip(hidden[unit]);
      hidden[unit] = Math.abs(hidden[unit]) > 1 ? 0 : error * head[UNITS + unit];
    }
    for (int unit = 0; unit < UNITS; unit++) {
      headGradients[unit] += hidden[unit];
    }
    float[] gradients = first.gradients;
    for (int row : sample.rows()) {
      first.counts[row / 2]++;
      for (int unit = 0; unit < UNITS; unit++) {
        gradients[row * ROW + unit] += hidden[unit];
      }
    }
  }

  private void learnMove(int[] moves) {
    odds = odds.length < moves.length ? new float[2 * moves.length] : odds;
    int count = 0;
    float sum = 0;
    float most = Float.NEGATIVE_INFINITY;
    for (int row : moves) {
      if (row == RowList.END_OF_MOVE) {
        odds[count++] = sum;
        most = sum > most ? sum : most;
        sum = 0;
      } else {
        first.use(row);
        sum += first.weights[row * ROW + UNITS];
      }
    }
    float total = 0;
    for (int move = 0; move < count; move++) {
      odds[move] = Softmax.exp(odds[move] - most);
      total += odds[move];
    }
    int move = 0;
    for (int row : moves) {
      if (row == RowList.END_OF_MOVE) {
        move++;
      } else {
        first.gradients[row * ROW + UNITS] += odds[move] / total - (move == 0 ? 1 : 0);
      }
    }
  }
}
