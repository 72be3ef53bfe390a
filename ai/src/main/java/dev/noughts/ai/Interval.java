package dev.noughts.ai;

import com.google.common.math.Stats;

/**
 * A sampled figure with its 95% confidence interval.
 *
 * @param mean what the sample gave
 * @param low the lower end
 * @param high the upper end
 */
public record Interval(double mean, double low, double high) {
  /**
   * Returns the mean of results that are each 1, a half or 0. With no result it is anything from 0
   * to 1.
   */
  static Interval ofScores(Match.Tally tally) {
    return tally.games() == 0
        ? new Interval(0.5, 0, 1)
        : new Interval(
            (tally.firstWins() + tally.draws() / 2.0) / tally.games(),
            Elo.scoreOf(tally.eloLow()),
            Elo.scoreOf(tally.eloHigh()));
  }

  /** Returns the mean of a sample of counts. */
  static Interval ofMean(Stats sample) {
    double mean = sample.count() == 0 ? 0 : sample.mean();
    double radius =
        sample.count() < 2 ? mean : Elo.Z * Math.sqrt(sample.sampleVariance() / sample.count());
    return new Interval(mean, Math.max(0, mean - radius), mean + radius);
  }

  /** Returns whether the two intervals have no value in common. */
  public boolean differsFrom(Interval other) {
    return high < other.low || other.high < low;
  }
}
