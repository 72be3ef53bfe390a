package dev.noughts.variants.gomoku;

import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.positional.Marks;
import java.util.Arrays;

/**
 * The marks of a rectangle as rotated bitboards, one copy for each of the four directions. A lane
 * is a whole row, column or diagonal in one word, with two bits to a cell: 0 for empty, 1 for X, 2
 * for O and 3 for off the board.
 */
final class RotatedBitboards {
  static final int DIRECTIONS = 4;

  private static final int MARGIN = 5;
  private static final long LOW_BITS = 0x5555555555555555L;

  private final int[] steps;
  private final long[] lanes;

  /** For each cell and direction, its lane times 64 plus its first bit. */
  private final int[] places;

  RotatedBitboards(int rows, int columns) {
    steps = new int[] {1, columns, columns + 1, columns - 1};
    int perDirection = rows + columns;
    lanes = new long[DIRECTIONS * perDirection];
    places = new int[DIRECTIONS * rows * columns];
    for (int cell = 0; cell < rows * columns; cell++) {
      int row = cell / columns;
      int column = cell % columns;
      int[] lane = {row, column, rows + column - row, row + column};
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        int bit = 2 * (MARGIN + (direction == 0 ? column : row));
        places[DIRECTIONS * cell + direction] =
            64 * (direction * perDirection + lane[direction]) + bit;
      }
    }
  }

  void moveTo(Marks position) {
    Arrays.fill(lanes, -1L);
    for (int place : places) {
      lanes[place >>> 6] &= ~(3L << place);
    }
    for (int side = 0; side < 2; side++) {
      CellSet marks = side == 0 ? position.crosses() : position.noughts();
      for (int cell = marks.next(0); cell >= 0; cell = marks.next(cell + 1)) {
        toggle(side, cell);
      }
    }
  }

  boolean isEmpty(int cell) {
    return ((around(cell, 0) >>> 32) & 3) == 0;
  }

  /** Returns how many X follow a cell without a gap, forwards for a sign of 1 or else backwards. */
  int crossesBeside(int cell, int direction, int sign) {
    long others = ~crossBits(around(cell, direction)) & LOW_BITS;
    return (sign > 0
            ? Long.numberOfTrailingZeros(others >>> 34)
            : Long.numberOfLeadingZeros(others << 32))
        / 2;
  }

  /** Counts the X that lie at most four steps from a cell, in all directions. */
  int crossesAround(int cell) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      count += Long.bitCount(crossBits(around(cell, direction)) & inReach(4));
    }
    return count;
  }

  private static long crossBits(long lane) {
    return lane & ~(lane >>> 1) & LOW_BITS;
  }

  private static long inReach(int reach) {
    return ((1L << (4 * reach + 2)) - 1) << (32 - 2 * reach);
  }

  /** Puts a side's mark on an empty cell, or takes it off again. */
  void toggle(int side, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int place = places[DIRECTIONS * cell + direction];
      lanes[place >>> 6] ^= (side + 1L) << place;
    }
  }

  /** Returns what to add to a cell's number to get the next one's. */
  int step(int direction) {
    return steps[direction];
  }

  /** Returns the direction in which two cells lie at most four steps apart, or -1. */
  int directionBetween(int cell, int other) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      if (Math.abs(places[DIRECTIONS * cell + direction] - places[DIRECTIONS * other + direction])
          <= 2 * 4) {
        return direction;
      }
    }
    return -1;
  }

  /** Returns a cell's lane, rotated so that the cell occupies bits 32 and 33. */
  long around(int cell, int direction) {
    int place = places[DIRECTIONS * cell + direction];
    return Long.rotateLeft(lanes[place >>> 6], 32 - place);
  }

  /**
   * Returns the low bit of each empty cell within {@code reach} steps of a rotated lane's middle.
   */
  static long emptyBits(long around, int reach) {
    return ~(around | (around >>> 1)) & LOW_BITS & inReach(reach);
  }

  /** Returns how many steps the cell at {@code bit} of a rotated lane lies from the middle. */
  static int distance(int bit) {
    return (bit - 32) >> 1;
  }

  /** Returns the {@code reach} cells on each side of the cell at {@code bit} of a rotated lane. */
  static int window(long around, int bit, int reach) {
    int side = (1 << (2 * reach)) - 1;
    int cells = (int) (around >>> (bit - 2 * reach));
    return (cells & side) | ((cells >>> 2) & (side << (2 * reach)));
  }
}
