package dev.noughts.ai;

/** Converts between scores, from 0 to 1, and leads in Elo points. */
final class Elo {
  /** 95% of a normal distribution lies within so many standard deviations. */
  static final double Z = 1.959964;

  private Elo() {}

  static double of(double score) {
    return 400 * Math.log10(score / (1 - score));
  }

  static double scoreOf(double lead) {
    return 1 / (1 + Math.pow(10, -lead / 400));
  }

  /**
   * Returns the lower end of a 95% interval for independent scores with this sum and sum of
   * squares. It is Wilson's interval with the variance that they have, and keeps a width at 100%.
   */
  static double lowerEnd(double sum, double squares, int count) {
    if (sum == 0) {
      return Double.NEGATIVE_INFINITY;
    }
    double radius = Z * Math.sqrt(squares - sum * sum / count + Z * Z / 4);
    return of((sum + Z * Z / 2 - radius) / (count + Z * Z));
  }
}
