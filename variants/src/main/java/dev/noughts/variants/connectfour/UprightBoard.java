package dev.noughts.variants.connectfour;

import com.google.common.primitives.Ints;
import dev.noughts.core.Grid;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.variants.positional.Marks;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** An upright board, in which discs fall. Cells are numbered row by row from the top. */
public record UprightBoard(int rows, int columns) {
  /** A position is accepted if this many steps neither find nor rule out an order of its moves. */
  private static final int MAX_HISTORIES = 100_000;

  /**
   * Returns the cell on which a disc dropped in this column lands, or a negative number if none.
   */
  public int landing(Marks marks, int column) {
    return landing(cell -> marks.markAt(cell) == Grid.Square.EMPTY, column);
  }

  public int landing(IntPredicate isEmpty, int column) {
    int cell = (rows - 1) * columns + column;
    while (cell >= 0 && !isEmpty.test(cell)) {
      cell -= columns;
    }
    return cell;
  }

  /** Returns how many columns fit in a {@link BitboardLayout}. */
  int columnsInAWord() {
    return Long.SIZE / (rows + 1);
  }

  /** Returns the bit of a cell. The columns that do not fit in the first word start at 64. */
  int bitOf(int cell) {
    int column = cell % columns;
    return column / columnsInAWord() * Long.SIZE
        + column % columnsInAWord() * (rows + 1)
        + (rows - 1 - cell / columns);
  }

  int columnOf(int bit) {
    return bit / Long.SIZE * columnsInAWord() + bit % Long.SIZE / (rows + 1);
  }

  int mirrored(int cell) {
    return cell + columns - 1 - 2 * (cell % columns);
  }

  /**
   * Throws {@link NotationException} unless some game reaches these discs, with its last move
   * making all the {@code completed} lines.
   */
  public void checkReachable(Marks marks, List<int[]> completed) {
    int[] tops = new int[columns];
    for (int column = 0; column < columns; column++) {
      int landing = landing(marks, column);
      for (int cell = landing; cell >= 0; cell -= columns) {
        if (marks.owner(cell).isPresent()) {
          throw new NotationException("A disc in column " + (column + 1) + " has nothing under it");
        }
      }
      tops[column] = landing + columns;
    }
    IntPredicate mayBeLast = cell -> completed.stream().allMatch(line -> Ints.contains(line, cell));
    if (!canTakeBack(marks, tops, marks.toMove().opponent(), mayBeLast, new HashSet<>())) {
      throw new NotationException("No order of moves leads to these discs");
    }
  }

  private boolean canTakeBack(
      Marks marks, int[] tops, Player last, IntPredicate mayBeLast, Set<List<Integer>> tried) {
    boolean empty = true;
    for (int column = 0; column < columns; column++) {
      int top = tops[column];
      empty &= top >= rows * columns;
      if (top < rows * columns && marks.of(last).has(top) && mayBeLast.test(top)) {
        int[] lower = tops.clone();
        lower[column] += columns;
        if (tried.size() > MAX_HISTORIES
            || (tried.add(Ints.asList(lower))
                && canTakeBack(marks, lower, last.opponent(), cell -> true, tried))) {
          return true;
        }
      }
    }
    return empty;
  }
}
