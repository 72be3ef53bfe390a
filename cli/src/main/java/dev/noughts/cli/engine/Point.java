package dev.noughts.cli.engine;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A square as the protocol names it: the column, then the row, from 0 at the top left. */
record Point(int x, int y) {
  private static final Pattern TEXT = Pattern.compile("(-?[0-9]{1,9})\\s*,\\s*(-?[0-9]{1,9})");

  /** Reads a point of a board, or throws {@link IllegalArgumentException} with the reason. */
  static Point parse(String text, int size) {
    Matcher parts = TEXT.matcher(text.strip());
    checkArgument(parts.matches(), "'%s' is not a point X,Y", text);
    Point point = new Point(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    checkArgument(point.isOn(size), "%s is off the board", point);
    return point;
  }

  /** Returns a board's points in reading order. */
  static List<Point> all(int size) {
    return IntStream.range(0, size * size).mapToObj(i -> new Point(i % size, i / size)).toList();
  }

  /** Returns the points of a grid that have a mark. */
  static List<Point> marked(Grid<?> grid, char mark) {
    return all(grid.rows()).stream().filter(point -> point.in(grid).mark() == mark).toList();
  }

  /** Returns the point whose square offers a move. */
  static Point of(Move move, Grid<?> grid) {
    return all(grid.rows()).stream()
        .filter(point -> point.in(grid).move().filter(move::equals).isPresent())
        .findFirst()
        .orElseThrow();
  }

  /** Returns the move on this point, which the rules may yet refuse. */
  <B extends Board, M extends Move> M move(NotatedRules<B, M> rules, B board) {
    return rules.parseMove(board, rules.gridLabels().column(x) + rules.gridLabels().row(y));
  }

  boolean isOn(int size) {
    return 0 <= x && x < size && 0 <= y && y < size;
  }

  <M extends Move> Grid.Square<M> in(Grid<M> grid) {
    return grid.square(0, y, x);
  }

  @Override
  public String toString() {
    return x + "," + y;
  }
}
