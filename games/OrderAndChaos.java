package dev.noughts.games;

import dev.noughts.core.*;
import java.util.*;

/** Order and Chaos, by Stephen Sniderman. */
@About(
    title = "Order and Chaos",
    value =
        "Either player places X or O. Player 1 wins by any line of like marks (by default one shorter than the side), and Player 2 by a full board without one.")
public record OrderAndChaos(
    @About("Side of the board, 2 to 20.") int size,
    @About("Marks in a line (default: one fewer than the side).") int line)
    implements CellRules {
  /** Creates the usual game. */
  public OrderAndChaos() {
    this(6, 0);
  }

  /** Checks the size, and the line, for which 0 stands for the default. */
  public OrderAndChaos {
    if (size < 2 || size > 20 || line < 0 || line > size) {
      throw new IllegalArgumentException("size must be from 2 to 20, and line at most the size");
    }
  }

  @Override
  public Cells initialBoard() {
    return Cells.empty(size, size);
  }

  @Override
  public Optional<Outcome> outcome(Cells board) {
    if (!completedLines(board).isEmpty()) {
      return Optional.of(Outcome.FIRST_WINS);
    }
    return board.isFull() ? Optional.of(Outcome.SECOND_WINS) : Optional.empty();
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    return board.fullLines(line == 0 ? size - 1 : line, Cells::alike);
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }
}
