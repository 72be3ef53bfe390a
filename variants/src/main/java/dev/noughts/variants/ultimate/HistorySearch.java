package dev.noughts.variants.ultimate;

/**
 * Searches backwards for an order of moves that reaches a position, by taking marks back. The
 * search stops after a fixed number of steps, and the position is then accepted.
 */
final class HistorySearch {
  private static final int MAX_STEPS = 20_000;

  private final Boards boards;

  /**
   * At {@code 9 * side + board}, the side's marks in the board minus the times it was sent there.
   * While a board is open, every move that sends a side there, except the last move of all, is
   * followed by that side's mark in it.
   */
  private final int[] surplus = new int[18];

  private int steps;

  private HistorySearch(Boards end) {
    boards = end.copy();
    for (int side = 0; side < 2; side++) {
      for (int board = 0; board < 9; board++) {
        for (int rest = boards.marks(side, board); rest != 0; rest &= rest - 1) {
          tally(side, board, Mask3x3.first(rest), 1);
        }
      }
    }
  }

  /** Returns false only if no game reaches the position. */
  static boolean mayReachStart(Boards end) {
    int closed = Mask3x3.ALL & ~end.open();
    int lastCells =
        end.outcome() != null
            ? Mask3x3.ALL
            : end.target() == Boards.ANY ? closed : 1 << end.target();
    return new HistorySearch(end).takeBack(lastCells);
  }

  /** Returns whether the marks may have an order in which the last is on one of these cells. */
  private boolean takeBack(int cells) {
    if (boards.count() == 0 || ++steps > MAX_STEPS) {
      return true;
    }
    int side = 1 - boards.mover();
    int possible = cells & lastCellsByTally();
    for (int board = 0; board < 9; board++) {
      int last =
          Mask3x3.has(boards.won(1 - side), board) ? 0 : possible & boards.marks(side, board);
      for (; last != 0; last &= last - 1) {
        if (takeBack(side, board, Mask3x3.first(last))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean takeBack(int side, int board, int cell) {
    boards.undo(9 * board + cell, Boards.ANY);
    tally(side, board, cell, -1);
    boolean found =
        Mask3x3.has(boards.open(), board)
            && boards.outcome() == null
            && takeBack((1 << board) | (Mask3x3.ALL & ~boards.open()));
    tally(side, board, cell, 1);
    boards.play(9 * board + cell);
    return found;
  }

  /**
   * Returns the cells on which the last move can have been. A move that sent a side to an open
   * board, and has no answering mark there, must be the last.
   */
  private int lastCellsByTally() {
    int mover = boards.mover();
    int cells = Mask3x3.ALL;
    for (int rest = boards.open(); rest != 0; rest &= rest - 1) {
      int board = Mask3x3.first(rest);
      if (surplus[9 * (1 - mover) + board] < 0 || surplus[9 * mover + board] < -1) {
        return 0;
      }
      cells &= surplus[9 * mover + board] < 0 ? 1 << board : Mask3x3.ALL;
    }
    return cells;
  }

  private void tally(int side, int board, int cell, int change) {
    surplus[9 * side + board] += change;
    surplus[9 * (1 - side) + cell] -= change;
  }
}
