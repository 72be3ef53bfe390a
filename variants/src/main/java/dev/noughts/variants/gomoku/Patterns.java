package dev.noughts.variants.gomoku;

import dev.noughts.core.Grid;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import java.util.Arrays;

/**
 * The {@link ShapeCombination} that each side would make on each empty cell, and each side's
 * totals, all updated incrementally. Sides are 0 for X and 1 for O.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class Patterns {
  private static final int COUNT_BITS = 9;
  private static final long[] COUNTS = new long[ShapeCombination.COUNT];

  // A stack frame holds, for each side, its count of each threat, the set of cells where it can
  // make a four, and then the set where it can make a three or more.
  private static final int THREATS = 0;
  private static final int FOURS = 1;
  private static final long ANY_FOUR = -1L << (COUNT_BITS * Threat.FOUR.ordinal());

  /** Packed shapes with none of these bits are all less than a three, and make no threat. */
  private static final int MAY_THREATEN = 0x88888888;

  static {
    Arrays.setAll(
        COUNTS,
        combination ->
            ShapeCombination.threat(combination) == Threat.NONE
                ? 0
                : 1L << (COUNT_BITS * ShapeCombination.threat(combination).ordinal()));
  }

  final int cells;
  final RotatedBitboards lanes;
  private final ShapeTable table;
  private final char[] crossCombinations;
  private final int words;
  private final int sideSize;

  /** For each cell X's four shapes in the low half and O's in the high; 0 if it is taken. */
  private final int[] shapes;

  private long[] frames;
  private int top;

  /**
   * The undo log, as pairs of a cell and its earlier shapes. A mark's entries start with its own
   * cell.
   */
  private int[] changes = new int[512];

  private int changed;
  private final int[] firstChange;
  private int marks;

  Patterns(Box box) {
    cells = box.cells();
    lanes = new RotatedBitboards(box.rows(), box.columns());
    table = ShapeTable.of(box.kind());
    crossCombinations =
        box.kind() == Box.Kind.RENJU ? RenjuCombinations.NUMBERS : ShapeCombination.numbers();
    words = Bits.words(cells);
    sideSize = FOURS + 2 * words;
    shapes = new int[cells];
    frames = new long[64 * sideSize];
    firstChange = new int[cells];
  }

  void moveTo(Marks position) {
    lanes.moveTo(position);
    top = 0;
    marks = 0;
    changed = 0;
    Arrays.fill(frames, 0, 2 * sideSize, 0);
    Arrays.fill(shapes, 0);
    for (int cell = 0; cell < cells; cell++) {
      int all = 0;
      for (int direction = 0; direction < RotatedBitboards.DIRECTIONS; direction++) {
        all |= shapesAt(lanes.around(cell, direction), 32) << (4 * direction);
      }
      set(cell, 0, position.markAt(cell) == Grid.Square.EMPTY ? all : 0);
    }
  }

  void mark(int side, int cell) {
    pushFrame();
    change(cell, shapes[cell], 0);
    lanes.toggle(side, cell);
    for (int direction = 0; direction < RotatedBitboards.DIRECTIONS; direction++) {
      long around = lanes.around(cell, direction);
      int step = lanes.step(direction);
      int shift = 4 * direction;
      for (long rest = RotatedBitboards.emptyBits(around, table.reach);
          rest != 0;
          rest &= rest - 1) {
        int bit = Bits.lowest(rest);
        int neighbour = cell + step * RotatedBitboards.distance(bit);
        int before = shapes[neighbour];
        int after = (before & ~(0xF000F << shift)) | (shapesAt(around, bit) << shift);
        if (after != before) {
          change(neighbour, before, after);
        }
      }
    }
  }

  /** Takes back the last mark. */
  void unmark(int side, int cell) {
    lanes.toggle(side, cell);
    top -= 2 * sideSize;
    int first = firstChange[--marks];
    for (int at = first; at < changed; at += 2) {
      shapes[changes[at]] = changes[at + 1];
    }
    changed = first;
  }

  private int combination(int side, int cell) {
    return side == 0
        ? crossCombinations[shapes[cell] & 0xFFFF]
        : ShapeCombination.of(shapes[cell] >>> 16);
  }

  /** Returns X's four shapes on a cell in the low half, and O's in the high; 0 if it is taken. */
  int shapes(int cell) {
    return shapes[cell];
  }

  /** Returns whether any of these packed shapes is a {@link Shape#TWO} or better. */
  static boolean hasTwo(int shapes) {
    return (shapes & 0xCCCCCCCC) != 0;
  }

  /** Returns how many cells the last mark has changed, its own included. */
  int changeCount() {
    return (changed - firstChange[marks - 1]) / 2;
  }

  int changedCell(int change) {
    return changes[changed - 2 * change - 2];
  }

  int shapesBefore(int change) {
    return changes[changed - 2 * change - 1];
  }

  void copyShapes(int[] into) {
    System.arraycopy(shapes, 0, into, 0, cells);
  }

  /** Returns one word of the set of cells where a side would make a three or more. */
  long forcingCells(int side, int word) {
    return frames[top + side * sideSize + FOURS + words + word];
  }

  long forcingCellsBefore(int side, int word) {
    return forcingCells(side - 2, word);
  }

  /** Returns whether a side has a four to block. */
  boolean isForced(int side) {
    return count(1 - side, Threat.FIVE) > 0;
  }

  Shape shape(int side, int cell, int direction) {
    return Shape.of((shapes[cell] >>> (16 * side + 4 * direction)) & 15);
  }

  Threat threat(int side, int cell) {
    return ShapeCombination.threat(combination(side, cell));
  }

  /** Returns a side's packed counts of each threat. */
  long threats(int side) {
    return frames[top + side * sideSize + THREATS];
  }

  /** Returns what {@link #threats} did before the last mark. */
  long threatsBefore(int side) {
    return frames[top + (side - 2) * sideSize + THREATS];
  }

  /** Returns the number of cells on which a side would make exactly this threat. */
  int count(int side, Threat threat) {
    return count(threats(side), threat);
  }

  static int count(long counts, Threat threat) {
    return (int) (counts >>> (COUNT_BITS * threat.ordinal())) & ((1 << COUNT_BITS) - 1);
  }

  /** Returns whether a side can make a four or more. */
  boolean hasFour(int side) {
    return (threats(side) & ANY_FOUR) != 0;
  }

  /** Returns the first cell from {@code cell} on where a side would make a four or more, or -1. */
  int nextFour(int side, int cell) {
    return Bits.next(frames, top + side * sideSize + FOURS, words, cell);
  }

  /**
   * Returns the first cell where a side would make {@code threat}, which must be at least a four
   * and must be available.
   */
  int find(int side, Threat threat) {
    return find(side, threat, 0);
  }

  int find(int side, Threat threat, int from) {
    int cell = nextFour(side, from);
    while (threat(side, cell) != threat) {
      cell = nextFour(side, cell + 1);
    }
    return cell;
  }

  private int shapesAt(long around, int bit) {
    int both = table.shapes(RotatedBitboards.window(around, bit, table.reach));
    return (both & 15) | ((both >>> 4) << 16);
  }

  private void pushFrame() {
    int frame = 2 * sideSize;
    if (top + 2 * frame > frames.length) {
      frames = Arrays.copyOf(frames, 2 * frames.length);
    }
    if (changed + 128 > changes.length) {
      changes = Arrays.copyOf(changes, 2 * changes.length);
    }
    System.arraycopy(frames, top, frames, top + frame, frame);
    top += frame;
    firstChange[marks++] = changed;
  }

  private void change(int cell, int before, int after) {
    changes[changed++] = cell;
    changes[changed++] = before;
    set(cell, before, after);
  }

  private void set(int cell, int before, int after) {
    shapes[cell] = after;
    if (((before | after) & MAY_THREATEN) != 0) {
      replace(top, cell, crossCombinations[before & 0xFFFF], crossCombinations[after & 0xFFFF]);
      replace(
          top + sideSize,
          cell,
          ShapeCombination.of(before >>> 16),
          ShapeCombination.of(after >>> 16));
      int flipped = threes(before) ^ threes(after);
      frames[top + FOURS + words + (cell >>> 6)] ^= (flipped & 1L) << cell;
      frames[top + sideSize + FOURS + words + (cell >>> 6)] ^= (long) (flipped >>> 16) << cell;
    }
  }

  /** Returns bit 0 if X's packed shapes hold a three or better, and bit 16 if O's do. */
  private static int threes(int shapes) {
    int each = (((shapes & ~MAY_THREATEN) + ~MAY_THREATEN) & shapes & MAY_THREATEN) >>> 3;
    return ((each + 0x7FFF7FFF) >>> 15) & 0x10001;
  }

  private void replace(int at, int cell, int before, int after) {
    if (COUNTS[after] != COUNTS[before]) {
      frames[at + THREATS] += COUNTS[after] - COUNTS[before];
      if (((COUNTS[after] & ANY_FOUR) == 0) != ((COUNTS[before] & ANY_FOUR) == 0)) {
        Bits.flip(frames, at + FOURS, cell);
      }
    }
  }
}
