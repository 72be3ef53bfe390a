package dev.noughts.variants;

import dev.noughts.core.Move;

/**
 * The move that marks one square. All three numbers count from 1, rows from the top.
 *
 * @param board which board; 1 where there is only one
 * @param row the square's row
 * @param column the square's column
 */
public record Cell(int board, int row, int column) implements Move {
  /** Returns a square of the first or only board. */
  public static Cell of(int row, int column) {
    return new Cell(1, row, column);
  }

  /**
   * Returns {@code row,column}, with the board in front unless it is the first. For text to read
   * back, use the rules' {@code formatMove}.
   */
  @Override
  public String toString() {
    return (board == 1 ? "" : board + ",") + row + "," + column;
  }
}
