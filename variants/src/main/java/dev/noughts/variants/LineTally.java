package dev.noughts.variants;

import java.util.Arrays;

/**
 * A Tic-Tac-Toe position as bitboards over its lines. For each side and each n there is the set of
 * lines that the side can still complete and that need n more marks; those are its live lines. A
 * mark updates them a word at a time, on a copy, so that taking it back is free.
 *
 * <p>Sides are 0 for X and 1 for O. Either may mark at any time, to ask "what if?".
 */
final class LineTally {
  static final int NONE = -1;
  static final int SEVERAL = -2;

  final Geometry geometry;

  private final int lineWords;
  private final int cellWords;
  private final int sideSize;
  private final long[] empty;

  private long[] stack;
  private int top;
  private int emptyCount;

  LineTally(Geometry geometry) {
    this.geometry = geometry;
    lineWords = geometry.lineWords;
    cellWords = geometry.cellWords;
    sideSize = (geometry.lineLength + 1) * lineWords;
    empty = new long[cellWords];

    stack = new long[32 * sideSize];
  }

  void clear() {
    top = 0;
    emptyCount = geometry.cells;
    Arrays.fill(stack, 0, 2 * sideSize, 0);
    Bits.fill(empty, 0, geometry.cells);
    Bits.fill(stack, setOf(0, geometry.lineLength), geometry.lines.length);
    Bits.fill(stack, setOf(1, geometry.lineLength), geometry.lines.length);
  }

  void mark(int side, int cell) {
    int frame = 2 * sideSize;
    if (top + 2 * frame > stack.length) {
      stack = Arrays.copyOf(stack, 2 * stack.length);
    }
    long[] sets = stack;
    for (int word = 0; word < lineWords; word++) {
      long through = geometry.lineBits[cell * lineWords + word];
      int own = setOf(side, 0) + word;
      int other = setOf(1 - side, 0) + word;
      long advancing = 0;
      for (int at = sideSize - lineWords; at >= 0; at -= lineWords) {
        long lines = sets[own + at];
        sets[frame + own + at] = (lines & ~through) | advancing;
        advancing = lines & through;
        sets[frame + other + at] = sets[other + at] & ~through;
      }
    }
    top += frame;
    Bits.flip(empty, 0, cell);
    emptyCount--;
  }

  void unmark(int cell) {
    top -= 2 * sideSize;
    Bits.flip(empty, 0, cell);
    emptyCount++;
  }

  int emptyCount() {
    return emptyCount;
  }

  /** Returns the first empty cell at or after {@code cell}, or {@link #NONE}. */
  int nextEmpty(int cell) {
    return Bits.next(empty, 0, cellWords, cell);
  }

  /** Returns the first line at or after {@code line} that needs so many marks, or {@link #NONE}. */
  int nextLine(int side, int need, int line) {
    return Bits.next(stack, setOf(side, need), lineWords, line);
  }

  /** Returns one word of the set of lines that need so many marks. */
  long lines(int side, int need, int word) {
    return stack[setOf(side, need) + word];
  }

  /** Returns one word of the set of a side's live lines. */
  long liveLines(int side, int word) {
    long live = 0;
    for (int need = 1; need <= geometry.lineLength; need++) {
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
      count += Long.bitCount(lines(side, need, word) & geometry.lineBits[cell * lineWords + word]);
    }
    return count;
  }

  /**
   * Returns the fewest marks that a side needs for a line, or a huge number if it has none left.
   */
  int fewestNeeded(int side) {
    for (int need = 0; need <= geometry.lineLength; need++) {
      if (nextLine(side, need, 0) != NONE) {
        return need;
      }
    }
    return Integer.MAX_VALUE;
  }

  /** Returns one word of the set of a line's empty cells. */
  long emptyCells(int line, int word) {
    return geometry.cellBits[line * cellWords + word] & empty[word];
  }

  /** Returns the first empty cell of a line that has one, not counting {@code except}. */
  int emptyCell(int line, int except) {
    if (cellWords == 1) {
      return Bits.lowest(emptyCells(line, 0) & ~(except == NONE ? 0 : 1L << except));
    }
    for (int word = 0; ; word++) {
      long cells = emptyCells(line, word) & ~(except >> 6 == word ? 1L << except : 0);
      if (cells != 0) {
        return (word << 6) + Bits.lowest(cells);
      }
    }
  }

  /** Returns the cell where a side can complete a line, or {@link #NONE} or {@link #SEVERAL}. */
  int completingCell(int side) {
    int found = NONE;
    for (int line = nextLine(side, 1, 0); line != NONE; line = nextLine(side, 1, line + 1)) {
      int cell = emptyCell(line, NONE);
      if (found != NONE && found != cell) {
        return SEVERAL;
      }
      found = cell;
    }
    return found;
  }

  /** Adds to each empty cell the weights of a side's live lines through it, by what they need. */
  void weigh(int side, int[] weightByNeed, int[] cellWeights) {
    for (int need = 1; need <= geometry.lineLength; need++) {
      int weight = weightByNeed[need];
      for (int line = nextLine(side, need, 0);
          line != NONE;
          line = nextLine(side, need, line + 1)) {
        for (int cell : geometry.lines[line]) {
          cellWeights[cell] += weight;
        }
      }
    }
  }

  /** Returns the empty cells of a small board. */
  long emptyMask() {
    return empty[0];
  }

  private int setOf(int side, int need) {
    return top + side * sideSize + need * lineWords;
  }
}
