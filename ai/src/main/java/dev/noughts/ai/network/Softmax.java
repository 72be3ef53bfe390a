package dev.noughts.ai.network;

import com.google.common.primitives.Floats;

/** Turns logits into probabilities. */
public final class Softmax {
  private Softmax() {}

  public static float[] of(float[] logits) {
    float most = Floats.max(logits);
    float[] shares = new float[logits.length];
    for (int i = 0; i < logits.length; i++) {
      shares[i] = exp(logits[i] - most);
    }
    float total = 0;
    for (float share : shares) {
      total += share;
    }
    for (int i = 0; i < logits.length; i++) {
      shares[i] /= total;
    }
    return shares;
  }

  /**
   * Approximates e to a power of at most 0 by (1 + x/256)^256, which is quick and repeats exactly.
   */
  public static float exp(float power) {
    float result = power < -40 ? 0 : 1 + power / 256;
    for (int i = 0; i < 8; i++) {
      result *= result;
    }
    return result;
  }

  /**
   * Returns the chance that has these log-odds. Unlike {@code Math}, {@code StrictMath} gives the
   * same bits on every machine.
   */
  public static float chanceOf(float logOdds) {
    return (float) (1 / (1 + StrictMath.exp(-logOdds)));
  }
}
