package dev.noughts.ai.plan;

import com.google.common.collect.ImmutableList;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import java.util.OptionalInt;

/** The value of a position or a move, with its distance and line as far as they are known. */
public record Finding<M extends Move>(Value value, OptionalInt plies, List<M> line) {
  public Finding {
    line = List.copyOf(line);
  }

  static <M extends Move> Finding<M> of(Value value, List<M> line) {
    return new Finding<>(value, OptionalInt.empty(), line);
  }

  static <B extends Board, M extends Move> Finding<M> ofFinished(Rules<B, M> rules, B board) {
    Value value = rules.outcome(board).orElseThrow().valueFor(board.toMove());
    return new Finding<>(
        value, value == Value.DRAW ? OptionalInt.empty() : OptionalInt.of(0), List.of());
  }

  boolean lacksDistance() {
    return (value == Value.WIN || value == Value.LOSS) && plies.isEmpty();
  }

  /** Returns this finding as seen from before {@code move}, by the same side or by the other. */
  Finding<M> before(M move, boolean sameSide) {
    return new Finding<>(
        sameSide ? value : value.opposite(),
        plies.isPresent() ? OptionalInt.of(plies.getAsInt() + 1) : plies,
        ImmutableList.<M>builder().add(move).addAll(line).build());
  }
}
