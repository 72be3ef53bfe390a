package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Part;
import dev.noughts.core.search.Sum;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the value of a sum: by Grundy numbers in normal play, and by minimax in misère play. */
final class SumValues {
  private static final int MAX_PARTS = 2_000;
  private static final int MAX_DEPTH = 200;

  private final Map<Part, Integer> grundyNumbers = new HashMap<>();
  private final Minimax<Parts, Parts> misere = new Minimax<>(new MisereRules());
  private boolean full;

  /** Returns the value for the side to move, or UNKNOWN if the sum is too large. */
  Value value(Sum sum) {
    if (sum.misere()) {
      Minimax.Solved solved = misere.solve(new Parts(List.copyOf(sum.parts()), Player.FIRST));
      return solved == null ? Value.UNKNOWN : solved.score().low() > 0 ? Value.WIN : Value.LOSS;
    }
    int nimSum = 0;
    for (Part part : sum.parts()) {
      Integer number = grundyNumber(part, 0);
      if (number == null) {
        return Value.UNKNOWN;
      }
      nimSum ^= number;
    }
    return nimSum == 0 ? Value.LOSS : Value.WIN;
  }

  private @Nullable Integer grundyNumber(Part part, int depth) {
    Integer known = grundyNumbers.get(part);
    full |= known == null && (grundyNumbers.size() > MAX_PARTS || depth > MAX_DEPTH);
    if (known != null || full) {
      return known;
    }
    BitSet reached = new BitSet();
    for (Part option : part.options()) {
      Integer number = grundyNumber(option, depth + 1);
      if (number == null) {
        return null;
      }
      reached.set(number);
    }
    grundyNumbers.put(part, reached.nextClearBit(0));
    return reached.nextClearBit(0);
  }

  /** A position of a sum. It also serves as the move that leads to it. */
  private record Parts(List<Part> parts, Player toMove) implements Board, Move {}

  /** A move changes one part, and whoever makes the last move loses. */
  private static final class MisereRules implements Rules<Parts, Parts> {
    @Override
    public Parts initialBoard() {
      return new Parts(List.of(), Player.FIRST);
    }

    @Override
    public List<Parts> legalMoves(Parts board) {
      List<Parts> moves = new ArrayList<>();
      for (int i = 0; i < board.parts.size(); i++) {
        for (Part option : board.parts.get(i).options()) {
          List<Part> changed = new ArrayList<>(board.parts);
          changed.set(i, option);
          moves.add(new Parts(changed, board.toMove.opponent()));
        }
      }
      return moves;
    }

    @Override
    public Parts apply(Parts board, Parts move) {
      return move;
    }

    @Override
    public Optional<Outcome> outcome(Parts board) {
      return board.parts.stream().allMatch(part -> part.options().isEmpty())
          ? Optional.of(Outcome.winFor(board.toMove))
          : Optional.empty();
    }
  }
}
