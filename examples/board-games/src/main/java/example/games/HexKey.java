package example.games;

import dev.noughts.core.Player;
import dev.noughts.core.search.Key;
import java.util.SplittableRandom;

/**
 * The key of a Hex position, which it shares with its rotation by 180 degrees.
 *
 * <p>Up to 8x8 each stone has a bit of its own, so the key is exact. Larger boards have more than
 * 2^128 colourings, and get a Zobrist hash of 128 bits.
 */
final class HexKey {
  private final int cells;

  // What each stone contributes: the first player's stones, then the second's.
  private final long[] lows;
  private final long[] highs;

  private long low;
  private long high;
  private long rotatedLow;
  private long rotatedHigh;

  HexKey(int cells) {
    this.cells = cells;
    if (cells <= Long.SIZE) {
      lows = new long[2 * cells];
      highs = new long[2 * cells];
      for (int cell = 0; cell < cells; cell++) {
        lows[cell] = 1L << cell;
        highs[cells + cell] = 1L << cell;
      }
    } else {
      // The seed is fixed because all cursors must give a position the same key.
      SplittableRandom random = new SplittableRandom(cells);
      lows = random.longs(2L * cells).toArray();
      highs = random.longs(2L * cells).toArray();
    }
  }

  void reset(Hex.Stones board) {
    low = high = rotatedLow = rotatedHigh = 0;
    for (int cell = 0; cell < cells; cell++) {
      char mark = board.cells().charAt(cell);
      if (mark != Diagram.EMPTY) {
        toggle(Diagram.player(mark), cell);
      }
    }
  }

  /** Adds or removes a stone. */
  void toggle(Player player, int cell) {
    int offset = player == Player.FIRST ? 0 : cells;
    low ^= lows[offset + cell];
    high ^= highs[offset + cell];
    rotatedLow ^= lows[offset + cells - 1 - cell];
    rotatedHigh ^= highs[offset + cells - 1 - cell];
  }

  void write(Player toMove, Key into) {
    // The halves of an exact key never overlap, but their complements do on every empty cell.
    long turn = toMove == Player.FIRST ? 0 : -1;
    boolean rotate = rotatedLow != low ? rotatedLow < low : rotatedHigh < high;
    into.set((rotate ? rotatedLow : low) ^ turn, (rotate ? rotatedHigh : high) ^ turn);
  }
}
