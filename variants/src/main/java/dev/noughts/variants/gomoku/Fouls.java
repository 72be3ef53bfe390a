package dev.noughts.variants.gomoku;

import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the cells that Renju forbids to X. It tries marks on its board, and takes them back. */
public final class Fouls {
  /** A foul takes at least four other marks on the cell's lines, so this leaves room for one. */
  private static final int MARKS_NEAR_A_SPARE_CELL = 2;

  private static final int SPARE_CELLS = 4;

  private final RotatedBitboards lanes;
  private final ShapeTable table = ShapeTable.of(Box.Kind.RENJU);
  private final int cells;

  /** Follows these lanes as they change. */
  Fouls(RotatedBitboards lanes, int cells) {
    this.lanes = lanes;
    this.cells = cells;
  }

  public static Fouls in(Box box, Marks marks) {
    RotatedBitboards lanes = new RotatedBitboards(box.rows(), box.columns());
    lanes.moveTo(marks);
    return new Fouls(lanes, box.cells());
  }

  /** Returns the foul that X would commit on an empty cell, or null if the mark is allowed. */
  public @Nullable Foul at(int cell) {
    int fours = 0;
    int threes = 0;
    boolean overline = false;
    for (int direction = 0; direction < RotatedBitboards.DIRECTIONS; direction++) {
      switch (shape(cell, direction)) {
        case FIVE -> {
          return null;
        }
        case FOUL -> {
          overline |= runThrough(cell, direction) > ShapeRule.LINE;
          fours += 2;
        }
        case FOUR, OPEN_FOUR -> fours++;
        case THREE, WIDE_THREE -> threes |= 1 << direction;
        default -> {}
      }
    }
    if (fours > 1) {
      return overline ? Foul.OVERLINE : Foul.DOUBLE_FOUR;
    }
    return Integer.bitCount(threes) > 1 && realThrees(cell, threes) > 1 ? Foul.DOUBLE_THREE : null;
  }

  /** Returns the first empty cell that X may mark, or -1. */
  public int firstAllowed() {
    for (int cell = 0; cell < cells; cell++) {
      if (lanes.isEmpty(cell) && at(cell) == null) {
        return cell;
      }
    }
    return -1;
  }

  /**
   * Returns false only if so many marks of X's cannot forbid so many cells. A foul needs four marks
   * within four steps along its lines, and a mark is that near to at most 32 cells.
   */
  public static boolean mayCover(int emptyCells, int crosses) {
    return emptyCells <= 8L * crosses;
  }

  /** Returns whether X has six or more in a row. */
  public boolean hasOverline(Marks marks) {
    for (int cell = marks.crosses().next(0); cell >= 0; cell = marks.crosses().next(cell + 1)) {
      for (int direction = 0; direction < RotatedBitboards.DIRECTIONS; direction++) {
        if (runThrough(cell, direction) > ShapeRule.LINE) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns true only if X still has a legal move after one more mark of its own and two of O's.
   */
  boolean hasMovesToSpare() {
    int spare = 0;
    for (int cell = 0; cell < cells && spare < SPARE_CELLS; cell++) {
      spare += lanes.isEmpty(cell) && lanes.crossesAround(cell) <= MARKS_NEAR_A_SPARE_CELL ? 1 : 0;
    }
    return spare == SPARE_CELLS;
  }

  /**
   * Counts the threes, among those in a set of directions, that an allowed move makes a straight
   * four and no five. That move lies at one end of the run of marks through the cell.
   */
  private int realThrees(int cell, int directions) {
    lanes.toggle(0, cell);
    int count = 0;
    for (int direction = 0; direction < RotatedBitboards.DIRECTIONS; direction++) {
      if ((directions & (1 << direction)) != 0
          && (extendsToStraightFour(cell, direction, 1)
              || extendsToStraightFour(cell, direction, -1))) {
        count++;
      }
    }
    lanes.toggle(0, cell);
    return count;
  }

  /** Both ends of a three's run are empty, so the cell beyond it is on the board. */
  private boolean extendsToStraightFour(int cell, int direction, int sign) {
    int end =
        cell + sign * (1 + lanes.crossesBeside(cell, direction, sign)) * lanes.step(direction);
    return shape(end, direction) == Shape.OPEN_FOUR && !makesFive(end) && at(end) == null;
  }

  private boolean makesFive(int cell) {
    return IntStream.range(0, RotatedBitboards.DIRECTIONS)
        .anyMatch(it -> shape(cell, it) == Shape.FIVE);
  }

  private int runThrough(int cell, int direction) {
    return 1 + lanes.crossesBeside(cell, direction, 1) + lanes.crossesBeside(cell, direction, -1);
  }

  private Shape shape(int cell, int direction) {
    int window = RotatedBitboards.window(lanes.around(cell, direction), 32, table.reach);
    return Shape.of(table.shapes(window) & 15);
  }
}
