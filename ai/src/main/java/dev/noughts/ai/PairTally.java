package dev.noughts.ai;

import com.google.common.primitives.Ints;
import dev.noughts.core.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The results of pairs of games, each from one opening with the seats swapped. The two games of a
 * pair are not independent, so its statistics count pairs: the pentanomial model. Immutable.
 */
public final class PairTally {
  static final PairTally NONE = new PairTally(new Match.Tally(0, 0, 0), new int[5]);

  private final Match.Tally tally;
  private final int[] counts;

  private PairTally(Match.Tally tally, int[] counts) {
    this.tally = tally;
    this.counts = counts;
  }

  /** Returns the games of all the pairs. Its {@link Match.Tally#elo} is theirs too. */
  public Match.Tally tally() {
    return tally;
  }

  /** Returns in how many pairs the first strategy has scored 0, ½, 1, 1½ and 2 points. */
  public List<Integer> counts() {
    return List.copyOf(Ints.asList(counts));
  }

  /** Does what {@link Match.Tally#eloLow} does, but takes only the pairs as independent. */
  public double eloLow() {
    return Elo.lowerEnd(sum(it -> it), sum(it -> it * it), pairs());
  }

  /** Returns the upper end of the interval that starts at {@link #eloLow}. */
  public double eloHigh() {
    return -Elo.lowerEnd(sum(it -> 1 - it), sum(it -> (1 - it) * (1 - it)), pairs());
  }

  /**
   * Returns the log-likelihood ratio of "the first strategy leads by {@code lead} Elo points" to
   * "it leads by none", for a sequential probability ratio test (Wald 1945). Stopping at ±2.94 errs
   * in about one test in twenty.
   */
  public double logLikelihoodRatio(double lead) {
    // One more pair each way keeps the variance of the first few from being too small.
    double count = pairs() + 2;
    double mean = (sum(it -> it) + 1) / count;
    double variance = (sum(it -> it * it) + 1) / count - mean * mean;
    double better = Elo.scoreOf(lead);
    return (better - 0.5) * (sum(it -> it) - pairs() * (better + 0.5) / 2) / variance;
  }

  PairTally plus(Value one, Value other) {
    int[] more = counts.clone();
    more[halfPoints(one) + halfPoints(other)]++;
    return new PairTally(tally.plus(one).plus(other), more);
  }

  PairTally plus(PairTally other) {
    return new PairTally(
        new Match.Tally(
            tally.firstWins() + other.tally.firstWins(),
            tally.secondWins() + other.tally.secondWins(),
            tally.draws() + other.tally.draws()),
        IntStream.range(0, counts.length).map(i -> counts[i] + other.counts[i]).toArray());
  }

  private static int halfPoints(Value value) {
    return value == Value.WIN ? 2 : value == Value.DRAW ? 1 : 0;
  }

  private int pairs() {
    return tally.games() / 2;
  }

  /** Sums a function of each pair's score, from 0 to 1. */
  private double sum(DoubleUnaryOperator ofScore) {
    return IntStream.range(0, counts.length)
        .mapToDouble(i -> counts[i] * ofScore.applyAsDouble(i / 4.0))
        .sum();
  }

  @Override
  public String toString() {
    return tally + ", pairs " + Arrays.toString(counts);
  }
}
