package example.games;

import dev.noughts.core.Grid;

/** Algebraic notation, such as "c4": a letter for the column and a number for the row. */
final class Algebraic {
  private Algebraic() {}

  /** Names a square whose column and row count from 0. */
  static String name(int column, int row) {
    return letter(column) + (row + 1);
  }

  /** Names a square of a bitboard that has eight bits to a row and a1 in its lowest bit. */
  static String name(int square) {
    return name(square % 8, square / 8);
  }

  /** Returns the labels of a board whose first row is at the top. */
  static Grid.Labels labelsFromTop() {
    return new Grid.Labels() {
      @Override
      public String column(int column) {
        return letter(column);
      }
    };
  }

  /** Returns the labels of a board whose first row is at the bottom, as in chess. */
  static Grid.Labels labelsFromBottom(int rows) {
    return new Grid.Labels() {
      @Override
      public String row(int row) {
        return String.valueOf(rows - row);
      }

      @Override
      public String column(int column) {
        return letter(column);
      }
    };
  }

  /** Draws a grid with its labels, each row {@code slant} spaces to the right of the one above. */
  static String picture(Grid<?> grid, Grid.Labels labels, int slant) {
    StringBuilder picture = new StringBuilder("  ");
    for (int column = 0; column < grid.columns(); column++) {
      picture.append(' ').append(labels.column(column));
    }
    for (int row = 0; row < grid.rows(); row++) {
      picture
          .append('\n')
          .append(" ".repeat(slant * row))
          .append(String.format("%2s", labels.row(row)));
      for (int column = 0; column < grid.columns(); column++) {
        picture.append(' ').append(grid.square(0, row, column).mark());
      }
    }
    return picture.toString();
  }

  private static String letter(int column) {
    return Character.toString('a' + column);
  }
}
