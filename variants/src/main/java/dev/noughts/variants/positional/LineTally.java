package dev.noughts.variants.positional;

import dev.noughts.core.Player;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.LineSet;
import java.util.Arrays;

/**
 * A position as bitboards with one bit for each line. A line is live for a side while that side can
 * still complete it. For each side and each n, one bitboard holds the live lines that need n more
 * marks. A line dies for a side when the opponent marks it, or when the side marks one of its
 * {@linkplain LineSet.Line spoilers}. Updates are copy-make, so undoing a mark only pops the stack.
 *
 * <p>Sides are 0 for X and 1 for O. Either side may mark out of turn, so that a threat search can
 * try a null move.
 */
public final class LineTally {
  public static final int NONE = -1;
  static final int SEVERAL = -2;

  final LineSet lines;
  private final int lineWords;
  private final int cellWords;
  private final int sideSize;
  private final long[] empty;
  private final long[] start;
  private final long[] spoiledForNoughts;
  private long[] stack;
  private int top;
  private int emptyCount;

  LineTally(LineSet lines) {
    this.lines = lines;
    spoiledForNoughts = lines.of(Player.SECOND).spoiledBits;
    lineWords = lines.lineWords;
    cellWords = lines.cellWords;
    // There are always sets for up to four missing marks, so that threats need no special case.
    sideSize = (Math.max(lines.longest, 4) + 1) * lineWords;
    empty = new long[cellWords];
    stack = new long[32 * sideSize];
    start = new long[2 * sideSize];
    for (int line = 0; line < lines.lines.length; line++) {
      Bits.set(start, setOf(0, lines.lines[line].length), line);
      Bits.set(start, setOf(1, lines.lines[line].length), line);
    }
  }

  void clear() {
    top = 0;
    emptyCount = lines.cells;
    System.arraycopy(start, 0, stack, 0, start.length);
    Bits.fill(empty, 0, lines.cells);
  }

  void mark(int side, int cell) {
    int frame = 2 * sideSize;
    if (top + 2 * frame > stack.length) {
      stack = Arrays.copyOf(stack, 2 * stack.length);
    }
    long[] sets = stack;
    System.arraycopy(sets, top, sets, top + frame, frame);
    top += frame;
    long[] spoiled = side == 0 ? lines.spoiledBits : spoiledForNoughts;
    for (int word = 0; word < lineWords; word++) {
      long through = lines.lineBits[cell * lineWords + word];
      long touched = through | spoiled[cell * lineWords + word];
      if (touched != 0) {
        int own = setOf(side, 0) + word;
        int other = setOf(1 - side, 0) + word;
        long advancing = 0;
        for (int at = sideSize - lineWords; at >= 0; at -= lineWords) {
          long set = sets[own + at];
          sets[own + at] = (set & ~touched) | advancing;
          advancing = set & through;
          sets[other + at] &= ~through;
        }
      }
    }
    Bits.flip(empty, 0, cell);
    emptyCount--;
  }

  void unmark(int cell) {
    top -= 2 * sideSize;
    Bits.flip(empty, 0, cell);
    emptyCount++;
  }

  public int emptyCount() {
    return emptyCount;
  }

  public boolean isEmpty(int cell) {
    return Bits.get(empty, 0, cell);
  }

  /** Makes {@code cells} the set of empty cells, and returns it. */
  long[] emptyCells(long[] cells) {
    System.arraycopy(empty, 0, cells, 0, cellWords);
    return cells;
  }

  /** Returns one word of the set of a line's empty cells. */
  long emptyCells(int line, int word) {
    return lines.cellBits[line * cellWords + word] & empty[word];
  }

  /**
   * Returns the first line from {@code line} on that needs {@code need} marks, or {@link #NONE}.
   */
  int nextLine(int side, int need, int line) {
    return Bits.next(stack, setOf(side, need), lineWords, line);
  }

  boolean hasLine(int side, int need) {
    long any = 0;
    for (int word = 0; word < lineWords; word++) {
      any |= lines(side, need, word);
    }
    return any != 0;
  }

  /** Returns one word of the set of lines on which a side needs {@code need} marks. */
  long lines(int side, int need, int word) {
    return stack[setOf(side, need) + word];
  }

  /** Returns one word of the set of a side's live lines. */
  long liveLines(int side, int word) {
    long live = 0;
    for (int need = 1; need <= lines.longest; need++) {
      live |= lines(side, need, word);
    }
    return live;
  }

  int count(int side, int need) {
    int count = 0;
    for (int word = 0; word < lineWords; word++) {
      count += Long.bitCount(lines(side, need, word));
    }
    return count;
  }

  int countThrough(int side, int need, int cell) {
    int count = 0;
    for (int word = 0; word < lineWords; word++) {
      count += Long.bitCount(lines(side, need, word) & lines.lineBits[cell * lineWords + word]);
    }
    return count;
  }

  /**
   * Returns the fewest marks that a side needs for a line, or a huge number if it has none left.
   */
  int fewestNeeded(int side) {
    for (int need = 0; need <= lines.longest; need++) {
      if (hasLine(side, need)) {
        return need;
      }
    }
    return Integer.MAX_VALUE;
  }

  /** Returns the first empty cell of a line that has one. */
  int firstEmpty(int line) {
    if (cellWords == 1) {
      return Bits.lowest(emptyCells(line, 0));
    }
    int[] cells = lines.lines[line];
    int at = 0;
    while (!isEmpty(cells[at])) {
      at++;
    }
    return cells[at];
  }

  /** Returns the last empty cell of a line that has one. */
  int lastEmpty(int line) {
    if (cellWords == 1) {
      return Bits.highest(emptyCells(line, 0));
    }
    int[] cells = lines.lines[line];
    int at = cells.length - 1;
    while (!isEmpty(cells[at])) {
      at--;
    }
    return cells[at];
  }

  /** Returns the cell where a side can complete a line, or {@link #NONE} or {@link #SEVERAL}. */
  int completingCell(int side) {
    int found = NONE;
    for (int line = nextLine(side, 1, 0); line != NONE; line = nextLine(side, 1, line + 1)) {
      int cell = firstEmpty(line);
      if (found != NONE && found != cell) {
        return SEVERAL;
      }
      found = cell;
    }
    return found;
  }

  /**
   * Adds to each cell's score the weight of every live line of a side that runs through the cell.
   */
  void weigh(int side, int[] weightByNeed, int[] cellWeights) {
    for (int need = 1; need < weightByNeed.length; need++) {
      int weight = weightByNeed[need];
      for (int word = 0; word < lineWords && weight != 0; word++) {
        for (long rest = lines(side, need, word); rest != 0; rest &= rest - 1) {
          for (int cell : lines.lines[(word << 6) + Bits.lowest(rest)]) {
            cellWeights[cell] += weight;
          }
        }
      }
    }
  }

  /** Returns what {@link #weigh} adds to one cell. */
  int weightThrough(int side, int[] weightByNeed, int cell) {
    int weight = 0;
    for (int word = 0; word < lineWords; word++) {
      long through = lines.lineBits[cell * lineWords + word];
      for (int need = 1; need < weightByNeed.length && through != 0; need++) {
        weight += weightByNeed[need] * Long.bitCount(lines(side, need, word) & through);
      }
    }
    return weight;
  }

  /**
   * Adds to {@code cells} the empty cells of each line on which a side needs {@code need} marks.
   */
  void addEmptyCells(int side, int need, long[] cells) {
    for (int line = nextLine(side, need, 0); line != NONE; line = nextLine(side, need, line + 1)) {
      addEmptyCells(line, cells);
    }
  }

  void addEmptyCells(int line, long[] cells) {
    for (int word = 0; word < cellWords; word++) {
      cells[word] |= emptyCells(line, word);
    }
  }

  private int setOf(int side, int need) {
    return top + side * sideSize + need * lineWords;
  }
}
