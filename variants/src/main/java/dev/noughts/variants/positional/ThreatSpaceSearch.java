package dev.noughts.variants.positional;

import dev.noughts.core.search.Cursor;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A threat-space search restricted to immediate threats, like Gomoku's victory by continuous fours
 * (VCF) but on any set of lines. Each move threatens to complete a line, so each reply is forced,
 * and the last move is a double threat. It always finds an immediate double threat, and finds
 * longer sequences within a small node budget.
 *
 * <p>It holds under the exactly-five rule. The sequence is played out on the {@link LineTally},
 * which drops spoilt lines; a mark never spoils a line that it lies on; and the defender cannot
 * spoil the attacker's lines.
 */
public final class ThreatSpaceSearch {
  private static final int BUDGET = 48;

  /**
   * A threat that shares no line with the previous one seldom leads to a win, so a sequence may
   * have only this many.
   */
  private static final int MAX_UNRELATED_THREATS = 1;

  private final LineTally tally;

  /**
   * The relevance zone: the cells where one more defending mark might refute the last sequence
   * found.
   */
  private final long[] zone;

  // For each cell, a line through it that is two marks short, and the number of the scan that saw
  // it. The number saves clearing the arrays between scans.
  private final int[] lineSeen;
  private final long[] seenInScan;
  private long scans;
  private int budget;

  /** The first move of the last sequence found. */
  private int firstMove;

  ThreatSpaceSearch(LineTally tally) {
    this.tally = tally;
    zone = new long[tally.lines.cellWords];
    lineSeen = new int[tally.lines.cells];
    seenInScan = new long[tally.lines.cells];
  }

  /**
   * Returns the attacker's moves in the shortest sequence that is found, up to its double threat,
   * or none. The attacker is to move, and has no line to complete.
   */
  public static List<Integer> shortestWin(LineSet lines, CellSet attacker, CellSet defender) {
    LineTally tally = new LineTally(lines);
    tally.clear();
    IntStream.range(0, lines.cells).filter(attacker::has).forEach(cell -> tally.mark(0, cell));
    IntStream.range(0, lines.cells).filter(defender::has).forEach(cell -> tally.mark(1, cell));
    ThreatSpaceSearch search = new ThreatSpaceSearch(tally);
    List<Integer> moves = new ArrayList<>();
    while (search.findsShortestWin()) {
      moves.add(search.firstMove);
      tally.mark(0, search.firstMove);
      int block = tally.completingCell(0);
      if (block == LineTally.SEVERAL) {
        return moves;
      }
      tally.mark(1, block);
    }
    return List.of();
  }

  /** Returns the cell that begins the last sequence found. */
  int firstMove() {
    return firstMove;
  }

  private boolean findsShortestWin() {
    return wins(0, Cursor.UNLIMITED)
        && IntStream.iterate(3, plies -> plies <= 2 * BUDGET + 3, plies -> plies + 2)
            .anyMatch(plies -> wins(0, plies));
  }

  /** Returns true if {@code side}, moving now, is found to win within {@code plies}. */
  boolean wins(int side, int plies) {
    if (tally.hasLine(side, 1)) {
      return plies >= 1;
    }
    budget = BUDGET;
    return extend(side, plies, LineTally.NONE, MAX_UNRELATED_THREATS);
  }

  /**
   * Restricts {@code cells} to the relevance zone if {@code side} would win by threats after a null
   * move. A defence must either take a cell of the sequence, or give the defender a counter-threat
   * during it. The side must not have an immediate win.
   */
  void keepDefences(int side, int plies, long[] cells) {
    if (wins(side, plies)) {
      for (int word = 0; word < cells.length; word++) {
        cells[word] &= zone[word];
      }
    }
  }

  private boolean extend(int side, int plies, int last, int unrelatedLeft) {
    if (plies < 3 || !tally.hasLine(side, 2)) {
      return false;
    }
    int forced = tally.completingCell(1 - side);
    if (forced == LineTally.SEVERAL
        || !(hasDoubleThreat(side, forced)
            || (plies >= 5 && hasSequence(side, plies, forced, last, unrelatedLeft)))) {
      return false;
    }
    tally.addEmptyCells(1 - side, 1, zone);
    tally.addEmptyCells(1 - side, 2, zone);
    return true;
  }

  /** Looks for two lines, each two marks short, that share exactly one empty cell. */
  private boolean hasDoubleThreat(int side, int forced) {
    scans++;
    for (int word = 0; word < tally.lines.lineWords; word++) {
      for (long rest = tally.lines(side, 2, word); rest != 0; rest &= rest - 1) {
        int line = (word << 6) + Bits.lowest(rest);
        int a = tally.firstEmpty(line);
        int b = tally.lastEmpty(line);
        if (forks(line, a, b, forced) || forks(line, b, a, forced)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean forks(int line, int cell, int other, int forced) {
    if (seenInScan[cell] != scans) {
      seenInScan[cell] = scans;
      lineSeen[cell] = line;
      return false;
    } else if ((forced != LineTally.NONE && forced != cell)
        || tally.lines.has(lineSeen[cell], other)) {
      return false;
    }
    firstMove = cell;
    Arrays.fill(zone, 0);
    tally.addEmptyCells(line, zone);
    tally.addEmptyCells(lineSeen[cell], zone);
    return true;
  }

  private boolean hasSequence(int side, int plies, int forced, int last, int unrelatedLeft) {
    for (int word = 0; word < tally.lines.lineWords; word++) {
      for (long rest = tally.lines(side, 2, word); rest != 0; rest &= rest - 1) {
        int line = (word << 6) + Bits.lowest(rest);
        boolean builds =
            last == LineTally.NONE || forced != LineTally.NONE || tally.lines.has(line, last);
        int left = builds ? unrelatedLeft : unrelatedLeft - 1;
        if (left >= 0 && winsOn(line, side, plies, forced, left)) {
          tally.addEmptyCells(line, zone);
          return true;
        }
      }
    }
    return false;
  }

  private boolean winsOn(int line, int side, int plies, int forced, int unrelatedLeft) {
    int a = tally.firstEmpty(line);
    int b = tally.lastEmpty(line);
    return (isWorthTrying(side, a, forced) && winsAfter(side, plies, a, b, unrelatedLeft))
        || (isWorthTrying(side, b, forced) && winsAfter(side, plies, b, a, unrelatedLeft));
  }

  /**
   * A threat must block the defender's threat if there is one, and otherwise must prepare a next
   * threat.
   */
  private boolean isWorthTrying(int side, int threat, int forced) {
    return (forced == LineTally.NONE ? tally.countThrough(side, 3, threat) > 0 : forced == threat)
        && budget-- > 0;
  }

  private boolean winsAfter(int side, int plies, int threat, int reply, int unrelatedLeft) {
    tally.mark(side, threat);
    tally.mark(1 - side, reply);
    boolean wins = extend(side, plies - 2, threat, unrelatedLeft);
    tally.unmark(reply);
    tally.unmark(threat);
    firstMove = threat;
    return wins;
  }
}
