package dev.noughts.games;

import dev.noughts.core.*;
import java.util.*;
import java.util.stream.*;

/** Numerical Tic-Tac-Toe, by Ronald Graham. */
@About(
    "Player 1 places odd numbers and Player 2 even ones; a full line that makes 15 wins, or 34 on 4x4.")
public record Numerical(@About("Side of the board, 3 or 4.") int size) implements CellRules {
  /** Creates the usual game. */
  public Numerical() {
    this(3);
  }

  /** Checks the size. */
  public Numerical {
    if (size != 3 && size != 4) {
      throw new IllegalArgumentException("size must be 3 or 4, not " + size);
    }
  }

  @Override
  public Cells initialBoard() {
    return Cells.empty(size, size);
  }

  @Override
  public List<String> pieces() {
    return IntStream.rangeClosed(1, size * size).mapToObj(String::valueOf).toList();
  }

  @Override
  public List<CellMove> legalMoves(Cells board) {
    List<String> used = board.pieces();
    List<String> own =
        pieces().stream().filter(it -> owner(it) == board.toMove() && !used.contains(it)).toList();
    return completedLines(board).isEmpty() ? board.placements(own) : List.of();
  }

  @Override
  public Optional<Outcome> outcome(Cells board) {
    if (!completedLines(board).isEmpty()) {
      return Optional.of(Outcome.winFor(board.toMove().opponent()));
    }
    return board.isFull() ? Optional.of(Outcome.DRAW) : Optional.empty();
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    int target = size * (size * size + 1) / 2;
    return board.fullLines(size, line -> line.stream().mapToInt(Integer::parseInt).sum() == target);
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }

  @Override
  public Optional<Grid.Piece> look(String number) {
    return Optional.of(Grid.Piece.of(number, owner(number)));
  }

  @Override
  public Cells parseBoard(String text) {
    Cells board = CellRules.super.parseBoard(text);
    Set<String> used = Set.copyOf(board.pieces());
    long odd = used.stream().filter(it -> owner(it) == Player.FIRST).count();
    if (used.size() < board.pieces().size() || odd != (used.size() + 1) / 2) {
      throw new NotationException("Odd and even numbers are placed in turn, each once");
    }
    return board;
  }

  private static Player owner(String number) {
    return Integer.parseInt(number) % 2 == 1 ? Player.FIRST : Player.SECOND;
  }
}
