package dev.noughts.ai.result;

import com.google.common.collect.ImmutableList;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import java.util.OptionalInt;

/**
 * The value of a position or a move, with its distance, margin and line as far as they are proved.
 */
public record Finding<M extends Move>(
    Value value, OptionalInt plies, OptionalInt margin, List<M> line) {
  public Finding {
    line = List.copyOf(line);
  }

  public Finding(Value value, OptionalInt plies, List<M> line) {
    this(value, plies, OptionalInt.empty(), line);
  }

  public static <M extends Move> Finding<M> of(Value value, List<M> line) {
    return new Finding<>(value, OptionalInt.empty(), line);
  }

  public static <B extends Board, M extends Move> Finding<M> ofFinished(
      Rules<B, M> rules, B board) {
    Value value = rules.outcome(board).orElseThrow().valueFor(board.toMove());
    return new Finding<>(
        value, value == Value.DRAW ? OptionalInt.empty() : OptionalInt.of(0), List.of());
  }

  /** Returns what is proved, as {@link Score} bounds. */
  public int bounds() {
    return plies.isEmpty()
        ? Score.boundsOf(value)
        : Score.exactly((value == Value.WIN ? 1 : -1) * (Score.END - plies.getAsInt()));
  }

  public boolean isDecisive() {
    return value == Value.WIN || value == Value.LOSS;
  }

  public boolean lacksDistance() {
    return isDecisive() && plies.isEmpty();
  }

  public Finding<M> withMargin(int lead) {
    return new Finding<>(Score.valueOf(Score.exactly(lead)), plies, OptionalInt.of(lead), line);
  }

  /** Returns this finding with another first move, unless its line already starts so. */
  public Finding<M> startingWith(M move) {
    return line.indexOf(move) == 0 ? this : new Finding<>(value, plies, margin, List.of(move));
  }

  /** Returns the value, distance and line as seen from before {@code move}, by either side. */
  public Finding<M> before(M move, boolean sameSide) {
    return new Finding<>(
        sameSide ? value : value.opposite(),
        plies.isPresent() ? OptionalInt.of(plies.getAsInt() + 1) : plies,
        ImmutableList.<M>builder().add(move).addAll(line).build());
  }
}
