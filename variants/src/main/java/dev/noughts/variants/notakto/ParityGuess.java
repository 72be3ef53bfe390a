package dev.noughts.variants.notakto;

import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.LineSet;

/**
 * A guess for the middle of a 7×7 game, drawn from samples of its sweep. There the first player
 * wins most positions, and the exceptions have lines that are nearly complete. So the first player
 * keeps the lines far from complete, and the second brings them near.
 */
final class ParityGuess {
  private static final int SIDE = 7;

  /** From here on the positions are no longer decided by whose turn it is. */
  private static final int LAST_MARKS = 24;

  /** What a line adds to the tension, by the marks that it lacks. */
  private static final int[] TENSION = {0, 12, 9, 3, 1, 0, 0, 0};

  private ParityGuess() {}

  /** Returns those of the safe cells that the guess prefers; all of them if it does not apply. */
  static long preferred(SmallBoard board, long marks, long safe) {
    LineSet lines = board.lines;
    int count = Long.bitCount(marks);
    if (lines.cells != SIDE * SIDE
        || lines.lines.length != 2 * SIDE + 2
        || lines.longest != SIDE
        || count > LAST_MARKS) {
      return safe;
    }
    long best = 0;
    int bestScore = Integer.MIN_VALUE;
    for (long rest = safe; rest != 0; rest &= rest - 1) {
      long cell = 1L << Bits.lowest(rest);
      int score = (count % 2 == 0 ? -1 : 1) * tension(board, marks | cell);
      best = score > bestScore ? cell : score == bestScore ? best | cell : best;
      bestScore = Math.max(bestScore, score);
    }
    return best;
  }

  /** A line through an unsafe cell can never be completed, so that cell counts in its place. */
  private static int tension(SmallBoard board, long marks) {
    long unsafe = board.completingCells(marks);
    int tension = TENSION[1] * Long.bitCount(unsafe);
    for (long line : board.lines.cellBits) {
      tension += (line & unsafe) == 0 ? TENSION[Long.bitCount(line & ~marks)] : 0;
    }
    return tension;
  }
}
