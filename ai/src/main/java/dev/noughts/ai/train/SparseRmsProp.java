package dev.noughts.ai.train;

import dev.noughts.ai.policy.TrainingTuning;

/**
 * RMSProp (Tieleman and Hinton 2012) with momentum, on a few runs of weights at a time, so that a
 * step costs only as much as its batch has used.
 */
final class SparseRmsProp {
  private static final float SECOND_RATE = 0.02f;

  private final float[] weights;
  private final float[] gradients;
  private final float[] firstMoments;
  private final float[] secondMoments;

  /** Keeps both arrays, and changes them at each step. */
  SparseRmsProp(float[] weights, float[] gradients) {
    this.weights = weights;
    this.gradients = gradients;
    firstMoments = new float[weights.length];
    secondMoments = new float[weights.length];
  }

  /** Steps down the gradients of a run of weights, with weight decay, and clears them. */
  void step(int from, int count, float rate, float momentum) {
    for (int i = from; i < from + count; i++) {
      float gradient = gradients[i] + TrainingTuning.WEIGHT_DECAY * weights[i];
      // The tiny terms keep the moments of an idle weight from becoming subnormal, which is slow.
      firstMoments[i] = momentum * firstMoments[i] + (1 - momentum) * (gradient + 1e-20f);
      secondMoments[i] += SECOND_RATE * (gradient * gradient + 1e-20f - secondMoments[i]);
      weights[i] -=
          rate * firstMoments[i] / ((float) Math.sqrt(secondMoments[i]) + TrainingTuning.EPSILON);
      gradients[i] = 0;
    }
  }
}
