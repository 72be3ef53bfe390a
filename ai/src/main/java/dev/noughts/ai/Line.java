package dev.noughts.ai;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import dev.noughts.ai.result.Finding;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * One way to go on from a position, and how good it is for the player who makes its first move.
 * Immutable.
 *
 * @param <M> the game's moves
 */
public final class Line<M extends Move> {
  /** A guess never claims certainty. */
  private static final double LEAST_DOUBT = 0.01;

  private final List<M> moves;
  private final Value value;
  private final double expected;
  private final int depth;

  private Line(List<? extends M> moves, Value value, double expected, int depth) {
    this.moves = List.copyOf(moves);
    this.value = value;
    this.expected = expected;
    this.depth = depth;
  }

  static <M extends Move> Line<M> guessed(List<? extends M> moves, double expected, int depth) {
    return new Line<>(
        moves,
        Value.UNKNOWN,
        Doubles.constrainToRange(expected, LEAST_DOUBT, 1 - LEAST_DOUBT),
        depth);
  }

  static <M extends Move> Line<M> proved(Finding<M> finding) {
    double result = finding.value() == Value.DRAW ? 0.5 : finding.value() == Value.WIN ? 1 : 0;
    return new Line<>(finding.line(), finding.value(), result, finding.line().size());
  }

  /** Returns one or more legal moves in a row, from the position asked about. */
  public List<M> moves() {
    return moves;
  }

  /**
   * Returns the proved value of the first move, or {@link Value#UNKNOWN} if the line is a guess.
   */
  public Value value() {
    return value;
  }

  /**
   * Returns the likely result, where 1 is a win, 0.5 a draw and 0 a loss. Unless the {@link #value}
   * is proved it is a guess from the game's estimate or from random games, from 0.01 to 0.99.
   */
  public double expected() {
    return expected;
  }

  /** Returns how many plies a guess has looked ahead, or the length of a proved line. */
  public int depth() {
    return depth;
  }

  Map<String, Object> toMap(Function<? super M, String> notation) {
    return ImmutableMap.of(
        "moves",
        moves.stream().map(notation).toList(),
        "value",
        value.name().toLowerCase(Locale.ROOT),
        "expected",
        Math.round(100 * expected) / 100.0,
        "depth",
        depth);
  }

  @Override
  public String toString() {
    return (value == Value.UNKNOWN ? String.format(Locale.ROOT, "about %.2f", expected) : value)
        + " "
        + moves;
  }
}
