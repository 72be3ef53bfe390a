package dev.noughts.variants.records;

import com.google.common.base.Ascii;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Grid;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import java.util.List;
import java.util.stream.IntStream;

/** SGF's points: a letter for the column and one for the row, both counted from the top left. */
final class Points {
  private Points() {}

  static Cell parse(String value, int size) {
    String point = Ascii.toLowerCase(value.strip());
    if (!point.matches("[a-z]{2}")) {
      throw new NotationException("A point is two letters");
    }
    return at(point.charAt(1) - 'a' + 1, point.charAt(0) - 'a' + 1, size);
  }

  /** Rows and columns count from 1. */
  static Cell at(int row, int column, int size) {
    if (Math.min(row, column) < 1 || Math.max(row, column) > size) {
      throw new NotationException("The point is off the board of " + size + " by " + size);
    }
    return Cell.of(row, column);
  }

  static String format(Cell cell) {
    return Character.toString('a' + cell.column() - 1) + Character.toString('a' + cell.row() - 1);
  }

  /** Returns where one side's stones lie at the start of a game, row by row. */
  static List<Cell> setUp(GameRecord<TicTacToe.Position, Cell> record, Player side) {
    Grid<Cell> grid = record.rules().grid(record.game().startingBoard()).orElseThrow();
    return IntStream.range(0, grid.rows() * grid.rows())
        .mapToObj(i -> Cell.of(i / grid.rows() + 1, i % grid.rows() + 1))
        .filter(
            it ->
                grid.square(0, it.row() - 1, it.column() - 1).mark()
                    == (side == Player.FIRST ? 'X' : 'O'))
        .toList();
  }
}
