package dev.noughts.games;

import dev.noughts.core.*;
import java.util.*;

/** Tic-Tac-Toe with three marks each. X3 is the newest cross, and X1 the next to go. */
@About("Tic-Tac-Toe in which your fourth mark removes your oldest, which is drawn smallest.")
public record Vanishing() implements CellRules {
  @Override
  public Cells initialBoard() {
    return Cells.empty(3, 3);
  }

  @Override
  public List<String> pieces() {
    return List.of("X1", "X2", "X3", "O1", "O2", "O3");
  }

  @Override
  public List<CellMove> legalMoves(Cells board) {
    return outcome(board).isPresent()
        ? List.of()
        : board.placements(List.of(board.toMove() == Player.FIRST ? "X3" : "O3"));
  }

  @Override
  public Cells apply(Cells board, CellMove move) {
    Cells next = CellRules.super.apply(board, move);
    for (int cell = 0; cell < board.size(); cell++) {
      String mark = board.get(cell);
      if (!mark.isEmpty() && owner(mark) == board.toMove()) {
        next = next.with(cell, life(mark) == 1 ? "" : mark.substring(0, 1) + (life(mark) - 1));
      }
    }
    return next;
  }

  @Override
  public Optional<Outcome> outcome(Cells board) {
    return completedLines(board).stream()
        .findFirst()
        .map(line -> Outcome.winFor(owner(board.get(line.get(0)))));
  }

  @Override
  public boolean mayRepeat() {
    return true;
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    return board.fullLines(3, line -> line.stream().map(Vanishing::owner).distinct().count() == 1);
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }

  @Override
  public Optional<Grid.Piece> look(String mark) {
    return Optional.of(Grid.Piece.sized(mark, owner(mark), 0.3 + 0.2 * life(mark)));
  }

  @Override
  public String formatMove(CellMove move) {
    return CellRules.super.formatMove(CellMove.place(move.to(), ""));
  }

  @Override
  public Cells parseBoard(String text) {
    Cells board = CellRules.super.parseBoard(text);
    if (Set.copyOf(board.pieces()).size() < board.pieces().size()) {
      throw new NotationException("Each of X1 to X3 and O1 to O3 stands at most once");
    }
    return board;
  }

  private static Player owner(String mark) {
    return mark.startsWith("X") ? Player.FIRST : Player.SECOND;
  }

  private static int life(String mark) {
    return mark.charAt(1) - '0';
  }
}
