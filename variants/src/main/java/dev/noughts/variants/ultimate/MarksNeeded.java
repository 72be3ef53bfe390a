package dev.noughts.variants.ultimate;

/**
 * A lower bound on the marks that a side needs to win. It must win every board of some line of
 * boards, and in each it must fill a line that the opponent has not marked. A mark counts towards
 * only one board.
 */
final class MarksNeeded {
  /** More marks than either side can ever make. */
  static final int NEVER = 100;

  private MarksNeeded() {}

  static int toWin(Boards boards, int side) {
    int usable = boards.won(side) | boards.open();
    int fewest = NEVER;
    for (int line : Mask3x3.LINES) {
      if ((line & usable) == line) {
        int marks = 0;
        for (int rest = line & boards.open(); rest != 0; rest &= rest - 1) {
          marks += toWinBoard(boards, side, Mask3x3.first(rest));
        }
        fewest = Math.min(fewest, marks);
      }
    }
    return fewest;
  }

  static int toWinBoard(Boards boards, int side, int board) {
    if (Mask3x3.has(boards.nearlyWon(side), board)) {
      return 1;
    }
    int inFreeLines = Mask3x3.inLines(Mask3x3.ALL & ~boards.marks(1 - side, board));
    return inFreeLines == 0 ? NEVER : (inFreeLines & boards.marks(side, board)) != 0 ? 2 : 3;
  }
}
