package dev.noughts.ai.network;

/** The optimiser of Kingma and Ba (2015), with decoupled weight decay. */
public final class Adam {
  private static final float FIRST_DECAY = 0.9f;
  private static final float SECOND_DECAY = 0.99f;
  private static final float EPSILON = 1e-6f;

  private final float[] firstMoments;
  private final float[] secondMoments;
  private long steps;

  public Adam(int weightCount) {
    firstMoments = new float[weightCount];
    secondMoments = new float[weightCount];
  }

  public void step(float[] weights, float[] gradients, float rate, float weightDecay) {
    steps++;
    float corrected =
        (float)
            (rate
                * Math.sqrt(1 - StrictMath.pow(SECOND_DECAY, (double) steps))
                / (1 - StrictMath.pow(FIRST_DECAY, (double) steps)));
    float kept = 1 - rate * weightDecay;
    for (int i = 0; i < weights.length; i++) {
      // The tiny terms keep the moments of a dead unit from becoming subnormal, which is very slow.
      firstMoments[i] += (1 - FIRST_DECAY) * (gradients[i] + 1e-20f - firstMoments[i]);
      secondMoments[i] +=
          (1 - SECOND_DECAY) * (gradients[i] * gradients[i] + 1e-20f - secondMoments[i]);
      weights[i] =
          kept * weights[i]
              - corrected * firstMoments[i] / ((float) Math.sqrt(secondMoments[i]) + EPSILON);
    }
  }
}
