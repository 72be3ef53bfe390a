package dev.noughts.benchmarks.fitting;

import dev.noughts.variants.gomoku.Shape;
import dev.noughts.variants.gomoku.ShapeCombination;
import dev.noughts.variants.gomoku.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A table of weights in which each is the sum of a few factors that it shares with others, so that
 * rare entries learn from common ones. It is fitted by Adam (Kingma and Ba 2015).
 */
final class Factors {
  private static final double DECAY = 2e-4;

  final double[] weights;

  /** The slope of the loss by each weight, summed since the last step. */
  final double[] slopes;

  private final int[][] factorsOf;
  private final double[] factors;
  private final double[] means;
  private final double[] squares;
  private int steps;

  /** Takes for each weight any values that name its factors. */
  private Factors(int count, IntFunction<List<?>> names) {
    Map<Object, Integer> numbers = new HashMap<>();
    factorsOf = new int[count][];
    Arrays.setAll(
        factorsOf,
        i ->
            names.apply(i).stream()
                .mapToInt(name -> numbers.computeIfAbsent(name, it -> numbers.size()))
                .toArray());
    weights = new double[count];
    slopes = new double[count];
    factors = new double[numbers.size()];
    means = new double[factors.length];
    squares = new double[factors.length];
  }

  /**
   * A combination is made of each pair of its shapes, and of its best two, best three and all four.
   */
  static Factors ofCombinations() {
    return new Factors(
        ShapeCombination.COUNT,
        combination -> {
          List<Shape> shapes = ShapeCombination.shapes(combination);
          List<Object> names = new ArrayList<>();
          for (int i = 0; i < shapes.size() && combination > 0; i++) {
            names.add(shapes.get(i));
            names.add(Map.entry("best", shapes.subList(0, i + 1)));
            for (int j = 0; j < i; j++) {
              names.add(List.of(shapes.get(j), shapes.get(i)));
            }
          }
          return names;
        });
  }

  /** A situation is made of each pair of its threats, and of itself. */
  static Factors ofSituations() {
    return new Factors(
        Weights.SITUATIONS,
        situation -> {
          List<Object> names = new ArrayList<>(List.of("to move", situation));
          int[] threats = BitSet.valueOf(new long[] {situation}).stream().toArray();
          for (int i = 0; i < threats.length; i++) {
            for (int j = 0; j <= i; j++) {
              names.add(List.of(threats[j], threats[i]));
            }
          }
          return names;
        });
  }

  /** Steps down the slopes of so many samples, and clears them. */
  void step(double rate, int samples) {
    double[] total = new double[factors.length];
    for (int i = 0; i < weights.length; i++) {
      for (int factor : factorsOf[i]) {
        total[factor] += slopes[i] / samples;
      }
    }
    double bias = 1 - Math.pow(0.999, ++steps);
    for (int f = 0; f < factors.length; f++) {
      double slope = total[f] + DECAY * factors[f];
      means[f] += 0.1 * (slope - means[f]);
      squares[f] += 0.001 * (slope * slope - squares[f]);
      factors[f] -= rate * means[f] / (Math.sqrt(squares[f] / bias) + 1e-4);
    }
    Arrays.fill(slopes, 0);
    for (int i = 0; i < weights.length; i++) {
      weights[i] = 0;
      for (int factor : factorsOf[i]) {
        weights[i] += factors[factor];
      }
    }
  }
}
