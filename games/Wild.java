package dev.noughts.games;

import dev.noughts.core.*;
import java.util.*;

/** Wild Tic-Tac-Toe. */
@About("Either player places X or O; whoever completes a line of like marks {misere?loses:wins}.")
public record Wild(
    @About("Side of the board, 1 to 20.") int size,
    @About("Whoever completes a line loses.") boolean misere)
    implements CellRules {
  /** Creates the usual game. */
  public Wild() {
    this(3, false);
  }

  /** Checks the size. */
  public Wild {
    if (size < 1 || size > 20) {
      throw new IllegalArgumentException("size must be from 1 to 20, not " + size);
    }
  }

  @Override
  public Cells initialBoard() {
    return Cells.empty(size, size);
  }

  @Override
  public Optional<Outcome> outcome(Cells board) {
    if (!completedLines(board).isEmpty()) {
      return Optional.of(Outcome.winFor(misere ? board.toMove() : board.toMove().opponent()));
    }
    return board.isFull() ? Optional.of(Outcome.DRAW) : Optional.empty();
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    return board.fullLines(size, Cells::alike);
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }
}
