package dev.noughts.benchmarks.fitting;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Shorts;
import dev.noughts.variants.gomoku.ShapeCombination;
import dev.noughts.variants.gomoku.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Fits the weights to samples: the estimate by logistic regression on their chances, and the
 * ranking of moves by softmax regression on the moves chosen.
 */
final class Regression {
  private static final int BATCH = 512;
  private static final double RATE = 0.004;

  private final Factors moverHas = Factors.ofCombinations();
  private final Factors waiterHas = Factors.ofCombinations();
  private final Factors moveMakes = Factors.ofCombinations();
  private final Factors moveBlocks = Factors.ofCombinations();
  private final Factors situations = Factors.ofSituations();

  static double chanceOf(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** Goes on from the last fit, with ever smaller steps. */
  void fit(List<Sample> samples, int steps, RandomGenerator random) {
    for (int step = 0; step < steps; step++) {
      for (int i = 0; i < BATCH; i++) {
        Sample sample = samples.get(random.nextInt(samples.size()));
        learnChance(sample);
        if (sample.best() >= 0 && i % 2 == 0) {
          learnMove(sample);
        }
      }
      double rate = RATE * (steps - step) / steps;
      moverHas.step(rate / 4, BATCH);
      waiterHas.step(rate / 4, BATCH);
      situations.step(rate, BATCH);
      moveMakes.step(rate, BATCH / 2);
      moveBlocks.step(rate, BATCH / 2);
    }
  }

  /** Returns the root of the mean squared error in the chances. */
  double error(List<Sample> samples) {
    return Math.sqrt(
        samples.stream()
            .mapToDouble(it -> Math.pow(chanceOf(it) - it.chance(), 2))
            .average()
            .orElse(0));
  }

  /** Returns how often the move chosen is ranked first. */
  double hits(List<Sample> samples) {
    return samples.stream()
        .filter(sample -> sample.best() >= 0)
        .mapToInt(
            sample ->
                Doubles.max(oddsOfMoves(sample)) == oddsOfMoves(sample)[sample.best()] ? 1 : 0)
        .average()
        .orElse(0);
  }

  Weights weights() {
    List<Double> numbers = new ArrayList<>();
    for (int combination = 0; combination < ShapeCombination.COUNT; combination++) {
      for (Factors role : List.of(moverHas, waiterHas, moveMakes, moveBlocks)) {
        numbers.add(role.weights[combination]);
      }
    }
    numbers.addAll(Doubles.asList(situations.weights));
    return new Weights(
        Shorts.toArray(Lists.transform(numbers, it -> Math.round(it * Weights.UNIT))));
  }

  private double chanceOf(Sample sample) {
    char[] combinations = sample.combinations();
    double logOdds = situations.weights[sample.situation()];
    for (int i = 0; i < combinations.length; i += 2) {
      logOdds += moverHas.weights[combinations[i]] + waiterHas.weights[combinations[i + 1]];
    }
    return chanceOf(logOdds);
  }

  private void learnChance(Sample sample) {
    char[] combinations = sample.combinations();
    double slope = chanceOf(sample) - sample.chance();
    situations.slopes[sample.situation()] += slope;
    for (int i = 0; i < combinations.length; i += 2) {
      moverHas.slopes[combinations[i]] += slope;
      waiterHas.slopes[combinations[i + 1]] += slope;
    }
  }

  private double[] oddsOfMoves(Sample sample) {
    char[] combinations = sample.combinations();
    double[] odds = new double[combinations.length / 2];
    Arrays.setAll(
        odds,
        i ->
            Math.exp(
                moveMakes.weights[combinations[2 * i]]
                    + moveBlocks.weights[combinations[2 * i + 1]]));
    return odds;
  }

  private void learnMove(Sample sample) {
    char[] combinations = sample.combinations();
    double[] odds = oddsOfMoves(sample);
    double total = 0;
    for (double one : odds) {
      total += one;
    }
    for (int i = 0; i < odds.length; i++) {
      double slope = odds[i] / total - (i == sample.best() ? 1 : 0);
      moveMakes.slopes[combinations[2 * i]] += slope;
      moveBlocks.slopes[combinations[2 * i + 1]] += slope;
    }
  }
}
