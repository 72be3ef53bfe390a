package dev.noughts.ai.policy;

/** Natural logarithms of small numbers, from a table. */
public final class Logarithm {
  private static final float[] TABLE = new float[1024];

  static {
    for (int i = 1; i < TABLE.length; i++) {
      TABLE[i] = (float) Math.log(i);
    }
  }

  private Logarithm() {}

  /** Takes a positive number; all those past a thousand count alike. */
  public static float of(int number) {
    return TABLE[Math.min(number, TABLE.length - 1)];
  }
}
