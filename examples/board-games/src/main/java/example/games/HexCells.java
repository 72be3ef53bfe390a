package example.games;

import java.util.function.IntPredicate;

/** A set of the cells of a Hex board that changes in place: two longs, with a bit for each cell. */
final class HexCells {
  private long low;
  private long high;

  /** The shape of a board whose cells are numbered row by row. */
  static final class Shape {
    private final int size;
    private final HexCells all;
    private final HexCells withLeft;
    private final HexCells withRight;

    Shape(int size) {
      this.size = size;
      this.all = of(size, cell -> true);
      this.withLeft = of(size, cell -> cell % size > 0);
      this.withRight = of(size, cell -> cell % size < size - 1);
    }
  }

  /** Returns the cells of a board of this size that pass a test. */
  static HexCells of(int size, IntPredicate test) {
    HexCells cells = new HexCells();
    for (int cell = 0; cell < size * size; cell++) {
      if (test.test(cell)) {
        cells.toggle(cell);
      }
    }
    return cells;
  }

  boolean has(int cell) {
    return ((cell < 64 ? low : high) & (1L << (cell & 63))) != 0;
  }

  int count() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  /** Returns the lowest cell of a set that is not empty. */
  int first() {
    return low != 0 ? Long.numberOfTrailingZeros(low) : 64 + Long.numberOfTrailingZeros(high);
  }

  boolean meets(HexCells other) {
    return ((low & other.low) | (high & other.high)) != 0;
  }

  void toggle(int cell) {
    if (cell < 64) {
      low ^= 1L << cell;
    } else {
      high ^= 1L << (cell - 64);
    }
  }

  void set(HexCells other) {
    low = other.low;
    high = other.high;
  }

  void retain(HexCells other) {
    low &= other.low;
    high &= other.high;
  }

  /** Adds the neighbours of this set's cells in {@code through}, and says whether any was new. */
  boolean spread(HexCells through, Shape shape) {
    long fromLow = low & through.low;
    long fromHigh = high & through.high;
    long goRight = fromLow & shape.withRight.low;
    long goLeft = fromHigh & shape.withLeft.high;
    // The row above touches a cell and its right neighbour; the row below, it and its left one.
    long rightLow = fromLow | (goRight << 1);
    long rightHigh = fromHigh | ((fromHigh & shape.withRight.high) << 1) | (goRight >>> 63);
    long leftLow = fromLow | ((fromLow & shape.withLeft.low) >>> 1) | (goLeft << 63);
    long leftHigh = fromHigh | (goLeft >>> 1);
    int row = shape.size;
    long nearLow =
        rightLow | leftLow | (rightLow >>> row) | (rightHigh << (64 - row)) | (leftLow << row);
    long nearHigh =
        rightHigh | leftHigh | (rightHigh >>> row) | (leftHigh << row) | (leftLow >>> (64 - row));
    long newLow = nearLow & shape.all.low & ~low;
    long newHigh = nearHigh & shape.all.high & ~high;
    low |= newLow;
    high |= newHigh;
    return (newLow | newHigh) != 0;
  }

  /** Flood fill: adds every chain of {@code stones} that this set meets, with its neighbours. */
  void flood(HexCells stones, Shape shape) {
    boolean grew = true;
    while (grew) {
      grew = spread(stones, shape);
    }
  }
}
