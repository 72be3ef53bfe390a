package dev.noughts.variants.positional;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.RelevanceZone;
import dev.noughts.variants.lines.Bits;
import java.util.Arrays;

/**
 * Gives the {@link RelevanceZone} of a win by continuous threats.
 *
 * <p>The winner needs the empty cells of the lines that it threatens. Apart from those, extra marks
 * of the loser's matter only by its own lines. The loser gets one move after each threat, so a line
 * that needs n marks just before a threat is harmless with up to n - 2 more. Before the winning
 * move itself, it is harmless with n - 1. The argument needs lines that no mark of their own side
 * can spoil.
 */
final class ThreatZones {
  private final LineTally tally;
  private final ThreatSpaceSearch threats;

  /** The cells with each slack that is worth telling. */
  private final long[][] cells;

  ThreatZones(LineTally tally) {
    this.tally = tally;
    threats = new ThreatSpaceSearch(tally);
    cells = new long[RelevanceZone.MOST_SLACK][tally.lines.cellWords];
  }

  /**
   * Returns whether a side that moves now is found to win by threats, and only then adds its zone.
   */
  boolean describe(int side, RelevanceZone into) {
    Arrays.stream(cells).forEach(words -> Arrays.fill(words, 0));
    if (!collect(side)) {
      return false;
    }
    for (int slack = 0; slack < cells.length; slack++) {
      long[] words = cells[slack];
      for (int cell = Bits.next(words, 0, words.length, 0);
          cell >= 0;
          cell = Bits.next(words, 0, words.length, cell + 1)) {
        into.add(cell, slack);
      }
    }
    return true;
  }

  private boolean collect(int side) {
    int line = tally.nextLine(side, 1, 0);
    if (line != LineTally.NONE) {
      tally.addEmptyCells(line, cells[0]);
      addLinesOf(1 - side, 0);
      return true;
    } else if (!threats.wins(side, Cursor.UNLIMITED)) {
      return false;
    }
    addLinesOf(1 - side, 1);
    int threat = threats.firstMove();
    Bits.set(cells[0], 0, threat);
    tally.mark(side, threat);
    tally.addEmptyCells(side, 1, cells[0]);
    int block = tally.completingCell(side);
    boolean wins = block == LineTally.SEVERAL;
    if (!wins) {
      tally.mark(1 - side, block);
      wins = collect(side);
      tally.unmark(block);
    }
    tally.unmark(threat);
    return wins;
  }

  private void addLinesOf(int loser, int movesToCome) {
    for (int need = 1; need <= Math.min(tally.lines.longest, cells.length + movesToCome); need++) {
      tally.addEmptyCells(loser, need, cells[Math.max(0, need - 1 - movesToCome)]);
    }
  }
}
