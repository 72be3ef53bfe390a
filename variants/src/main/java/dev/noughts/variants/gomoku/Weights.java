package dev.noughts.variants.gomoku;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.primitives.Shorts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * The weights of the evaluation and of the move ranking. They are log-odds, of a win and of being
 * the best move, in units of 1/{@value #UNIT}. {@code benchmarks/run fit-gomoku} fits them by
 * self-play.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
public final class Weights {
  public static final int UNIT = 256;

  /**
   * The number of situations. A situation says which threats, short of five, each side can make.
   */
  public static final int SITUATIONS = 1 << 10;

  private static final Supplier<Weights> FITTED = Suppliers.memoize(Weights::read);

  /**
   * For each combination, its weight for the side to move in the high 32 bits, plus its weight for
   * the other side. One addition then updates both sums.
   */
  final long[] worths = new long[ShapeCombination.COUNT];

  private final short[] numbers;

  /** The columns of a combination's row of weights. The situations follow the last row. */
  public enum Role {
    MOVER_HAS,
    WAITER_HAS,
    MOVE_MAKES,
    MOVE_BLOCKS
  }

  /** Takes a weight for each combination and role, and then one for each situation. */
  public Weights(short[] numbers) {
    checkArgument(
        numbers.length == 4 * ShapeCombination.COUNT + SITUATIONS, "%s weights", numbers.length);
    this.numbers = numbers.clone();
    Arrays.setAll(
        worths,
        combination ->
            ((long) of(combination, Role.MOVER_HAS) << 32) + of(combination, Role.WAITER_HAS));
  }

  public static Weights fitted() {
    return FITTED.get();
  }

  /** Returns the text that {@link #fitted} reads. */
  public String toText() {
    return Lists.partition(Shorts.asList(numbers), 4).stream()
        .map(row -> Joiner.on(' ').join(row) + "\n")
        .collect(joining());
  }

  /** Returns the situation, as the side to move sees it. */
  public static int situation(Patterns patterns, int mover) {
    return (threatsOf(patterns, mover) << 5) | threatsOf(patterns, 1 - mover);
  }

  int estimate(Patterns patterns, int mover) {
    int own = (int) ((patterns.worth(mover) + (1L << 31)) >> 32);
    return own
        + (int) patterns.worth(1 - mover)
        + numbers[4 * ShapeCombination.COUNT + situation(patterns, mover)];
  }

  int ofMove(Patterns patterns, int mover, int cell) {
    return of(patterns.combination(mover, cell), Role.MOVE_MAKES)
        + of(patterns.combination(1 - mover, cell), Role.MOVE_BLOCKS);
  }

  private int of(int combination, Role role) {
    return numbers[4 * combination + role.ordinal()];
  }

  private static int threatsOf(Patterns patterns, int side) {
    return Integer.signum(patterns.count(side, Threat.DOUBLE_THREE))
        | (Integer.signum(patterns.count(side, Threat.FOUR)) << 1)
        | (Integer.signum(patterns.count(side, Threat.LEADING_FOUR)) << 2)
        | (Integer.signum(patterns.count(side, Threat.FOUR_AND_THREE)) << 3)
        | (Integer.signum(patterns.count(side, Threat.OPEN_FOUR)) << 4);
  }

  private static Weights read() {
    try (InputStream in = requireNonNull(Weights.class.getResourceAsStream("weights.txt"))) {
      String text = new String(in.readAllBytes(), StandardCharsets.US_ASCII);
      List<String> words =
          Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text);
      return new Weights(Shorts.toArray(Lists.transform(words, Short::valueOf)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
