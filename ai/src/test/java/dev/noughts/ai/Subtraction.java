package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Take 1 to {@code most} stones from one heap; whoever takes the last wins. It can be very wide or
 * long.
 */
public record Subtraction(int stones, int most)
    implements Rules<Subtraction.Heap, Subtraction.Take> {
  public record Heap(int stones, Player toMove) implements Board {}

  public record Take(int stones) implements Move {}

  public Value value(Heap board) {
    return board.stones % (most + 1) == 0 ? Value.LOSS : Value.WIN;
  }

  @Override
  public Heap initialBoard() {
    return new Heap(stones, Player.FIRST);
  }

  @Override
  public List<Take> legalMoves(Heap board) {
    return IntStream.rangeClosed(1, Math.min(most, board.stones)).mapToObj(Take::new).toList();
  }

  @Override
  public Heap apply(Heap board, Take move) {
    return new Heap(board.stones - move.stones, board.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Heap board) {
    return board.stones == 0
        ? Optional.of(Outcome.winFor(board.toMove.opponent()))
        : Optional.empty();
  }
}
