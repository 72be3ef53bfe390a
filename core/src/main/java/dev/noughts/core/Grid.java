package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A position as people see it: one or more panels of squares, all of one size.
 *
 * @param rows the height of a panel
 * @param columns the width of a panel
 * @param panels the boards that lie side by side; most games have one
 * @param <M> the game's moves
 */
public record Grid<M extends Move>(int rows, int columns, List<Panel<M>> panels) {
  /** Checks that there is a panel and that each has {@code rows * columns} squares. */
  public Grid {
    panels = List.copyOf(panels);
    checkArgument(rows > 0 && columns > 0 && !panels.isEmpty(), "A grid needs a square");
    for (Panel<M> panel : panels) {
      int size = panel.squares().size();
      checkArgument(size == rows * columns, "%s squares do not fill %sx%s", size, rows, columns);
    }
  }

  /** Returns a grid of one panel with these squares, row by row from the top. */
  public static <M extends Move> Grid<M> of(int rows, int columns, List<Square<M>> squares) {
    return new Grid<>(rows, columns, List.of(new Panel<>(squares, false)));
  }

  /** Returns one square; all three numbers count from 0. */
  public Square<M> square(int panel, int row, int column) {
    int index = checkElementIndex(row, rows) * columns + checkElementIndex(column, columns);
    return panels.get(panel).squares().get(index);
  }

  String render() {
    StringJoiner lines = new StringJoiner("\n");
    for (int row = 0; row < rows; row++) {
      StringBuilder line = new StringBuilder();
      for (int panel = 0; panel < panels.size(); panel++) {
        line.append(panel == 0 ? "" : "  ");
        for (int column = 0; column < columns; column++) {
          line.append(square(panel, row, column).mark());
        }
      }
      lines.add(line);
    }
    return lines.toString();
  }

  /**
   * One board of a grid.
   *
   * @param squares row by row from the top
   * @param dead whether the board is out of play
   * @param <M> the game's moves
   */
  public record Panel<M extends Move>(List<Square<M>> squares, boolean dead) {
    /** Copies the squares. */
    public Panel {
      squares = List.copyOf(squares);
    }
  }

  /**
   * One square of a panel.
   *
   * @param mark the character on it, or {@link #EMPTY}
   * @param move the legal move that a player makes by choosing this square, if there is one
   * @param highlighted whether it is part of a completed line
   * @param <M> the game's moves
   */
  public record Square<M extends Move>(char mark, Optional<M> move, boolean highlighted) {
    /** The mark of a square with nothing on it. */
    public static final char EMPTY = '.';
  }
}
