package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableMap;
import dev.noughts.core.internal.ProofChecker;
import dev.noughts.core.internal.ProofMeter;
import java.util.Map;
import java.util.Optional;

/**
 * A strategy that is claimed to achieve a position's value, and that can be {@linkplain #firstGap
 * checked} without trusting whatever found it. Immutable. {@link ProofFile} writes and reads one.
 *
 * <p>For a win or a loss it holds the winner's moves, each of which may lead only to positions that
 * are listed after its own. For a draw it holds the moves by which either side avoids losing, in
 * any order.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Proof<B extends Board, M extends Move> {
  /** The most positions that a proof lists. */
  public static final int MAX_LINES = 5_000_000;

  static final int MAX_LOOKAHEAD = 9;

  private final Rules<B, M> rules;
  private final B position;
  private final Value value;
  private final ImmutableMap<B, M> moves;
  private final int lookahead;
  private final boolean symmetric;

  private Proof(
      Rules<B, M> rules,
      B position,
      Value value,
      Map<B, M> moves,
      int lookahead,
      boolean symmetric) {
    this.rules = checkNotNull(rules);
    this.position = checkNotNull(position);
    this.value = checkNotNull(value);
    this.moves = ImmutableMap.copyOf(moves);
    this.lookahead = lookahead;
    this.symmetric = symmetric;
  }

  /**
   * Returns the unchecked claim that {@code moves}, in the map's order, achieve {@code value} for
   * the side to move in {@code position}.
   *
   * @throws IllegalArgumentException if the value is UNKNOWN, or there are over {@link #MAX_LINES}
   *     moves
   */
  public static <B extends Board, M extends Move> Proof<B, M> of(
      Rules<B, M> rules, B position, Value value, Map<B, M> moves) {
    checkArgument(value != Value.UNKNOWN, "A proof is of a win, a draw or a loss");
    checkArgument(moves.size() <= MAX_LINES, "%s moves are too many for a proof", moves.size());
    return new Proof<>(rules, position, value, moves, 0, false);
  }

  /**
   * Returns this proof with a lookahead. A position then needs no listed move if the side to move
   * can force the claimed result within {@code plies}, since the checker searches that deep itself.
   *
   * @throws IllegalArgumentException unless the plies are from 0 to 9
   */
  public Proof<B, M> withLookahead(int plies) {
    checkArgument(
        0 <= plies && plies <= MAX_LOOKAHEAD,
        "The lookahead must be from 0 to %s, not %s",
        MAX_LOOKAHEAD,
        plies);
    return new Proof<>(rules, position, value, moves, plies, symmetric);
  }

  /**
   * Returns this proof with each listed position standing for every position of the same
   * {@linkplain Rules#canonical canonical form}, which the checker must then trust.
   */
  public Proof<B, M> withSymmetry() {
    return new Proof<>(rules, position, value, moves, lookahead, true);
  }

  /**
   * Checks the proof, trying every move of the other side, by the four required methods of the
   * rules and, if it {@link #usesSymmetry}, their canonical form.
   *
   * <p>The work is limited. One lookahead search may visit 65,000,000 positions if it is at most
   * three plies deep, and 5,000,000 if it is deeper. The whole check may meet 10,000,000 different
   * positions with the other side to move.
   *
   * @return nothing if the proof holds; or else the first gap, in words fit to show to a person
   * @throws IllegalStateException if the check would pass one of those limits, saying which
   * @throws java.util.concurrent.CancellationException if the thread is interrupted; its interrupt
   *     status stays set
   */
  public Optional<String> firstGap() {
    return new ProofChecker<>(this, new ProofMeter((lines, positions) -> {})).firstGap();
  }

  /** Returns the game. */
  public Rules<B, M> rules() {
    return rules;
  }

  /** Returns the position whose value is claimed. */
  public B position() {
    return position;
  }

  /** Returns the value that is claimed for the side to move, never UNKNOWN. */
  public Value value() {
    return value;
  }

  /** Returns the move to make in each listed position, in order. */
  public Map<B, M> moves() {
    return moves;
  }

  /** Returns the plies of {@link #withLookahead}, by default 0. */
  public int lookahead() {
    return lookahead;
  }

  /** Returns whether this is a proof {@link #withSymmetry}. */
  public boolean usesSymmetry() {
    return symmetric;
  }

  @Override
  public String toString() {
    return value + " at " + position + ", by " + moves.size() + " moves";
  }
}
