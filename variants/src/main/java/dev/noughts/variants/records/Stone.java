package dev.noughts.variants.records;

import dev.noughts.core.Grid;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.List;

/** A stone of five in a row. X is black. Columns and rows count from 0, from the top left. */
record Stone(Player side, int column, int row) {
  /** Returns the stones on a board, row by row. */
  static List<Stone> on(Grid<?> grid) {
    List<Stone> stones = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        char mark = grid.square(0, row, column).mark();
        if (mark == 'X' || mark == 'O') {
          stones.add(new Stone(mark == 'X' ? Player.FIRST : Player.SECOND, column, row));
        }
      }
    }
    return stones;
  }

  boolean isForbiddenOn(Grid<?> grid) {
    return side == Player.FIRST
        && isOn(grid.rows())
        && grid.square(0, row, column).mark() == Grid.Square.FORBIDDEN;
  }

  private boolean isOn(int size) {
    return Math.min(column, row) >= 0 && Math.max(column, row) < size;
  }

  void checkIsOn(int size) {
    if (!isOn(size)) {
      throw new NotationException("The point is off the board of " + size + " by " + size);
    }
  }
}
