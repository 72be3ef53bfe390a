package dev.noughts.variants;

import java.util.Arrays;

/**
 * Finds wins by a chain of threats: each move threatens a line, so each reply is forced, and the
 * last move makes two threats at once. It finds every chain of one move, and longer ones as a small
 * budget allows.
 */
final class ThreatChains {
  private static final int BUDGET = 24;

  private final LineTally tally;

  /** The cells on which one more mark by the defender might break the chain found last. */
  private final long[] zone;

  private int budget;

  ThreatChains(LineTally tally) {
    this.tally = tally;
    this.zone = new long[tally.geometry.cellWords];
  }

  /** Returns true if {@code side}, moving now, is found to win within {@code plies}. */
  boolean wins(int side, int plies) {
    Arrays.fill(zone, 0);
    int line = tally.nextLine(side, 1, 0);
    if (line != LineTally.NONE) {
      addToZone(line);
      return plies >= 1;
    }
    budget = BUDGET;
    return extend(side, plies, LineTally.NONE);
  }

  /**
   * Returns whether a defender's mark on {@code cell} might break the chain just found. It can only
   * take a cell of the chain, or give the defender a threat of its own along the way.
   */
  boolean disturbedBy(int cell) {
    return Bits.get(zone, 0, cell);
  }

  private boolean extend(int side, int plies, int last) {
    if (plies < 3
        || tally.geometry.lineLength < 2
        || tally.nextLine(side, 2, 0) == LineTally.NONE) {
      return false;
    }
    int forced = tally.completingCell(1 - side);
    if (forced == LineTally.SEVERAL
        || !(hasDoubleThreat(side, forced)
            || (plies >= 5 && hasChain(side, plies, forced, last)))) {
      return false;
    }
    for (int need = 1; need <= 2; need++) {
      for (int line = tally.nextLine(1 - side, need, 0);
          line != LineTally.NONE;
          line = tally.nextLine(1 - side, need, line + 1)) {
        addToZone(line);
      }
    }
    return true;
  }

  /** Looks for two different lines, each two marks short, that share exactly one empty cell. */
  private boolean hasDoubleThreat(int side, int forced) {
    for (int one = tally.nextLine(side, 2, 0); one >= 0; one = tally.nextLine(side, 2, one + 1)) {
      int a = tally.emptyCell(one, LineTally.NONE);
      int b = tally.emptyCell(one, a);
      for (int two = tally.nextLine(side, 2, one + 1);
          two != LineTally.NONE;
          two = tally.nextLine(side, 2, two + 1)) {
        boolean hasA = tally.geometry.lineHas(two, a);
        boolean hasB = tally.geometry.lineHas(two, b);
        if (hasA != hasB && (forced == LineTally.NONE || forced == (hasA ? a : b))) {
          addToZone(one);
          addToZone(two);
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasChain(int side, int plies, int forced, int last) {
    for (int line = tally.nextLine(side, 2, 0);
        line >= 0;
        line = tally.nextLine(side, 2, line + 1)) {
      // Threats that do not build on the last one could have come first, and mostly lead nowhere.
      if (last == LineTally.NONE
          || forced != LineTally.NONE
          || tally.geometry.lineHas(line, last)) {
        int a = tally.emptyCell(line, LineTally.NONE);
        int b = tally.emptyCell(line, a);
        if (winsAfter(side, plies, forced, a, b) || winsAfter(side, plies, forced, b, a)) {
          addToZone(line);
          return true;
        }
      }
    }
    return false;
  }

  private boolean winsAfter(int side, int plies, int forced, int threat, int reply) {
    if ((forced != LineTally.NONE && forced != threat) || budget-- <= 0) {
      return false;
    }
    tally.mark(side, threat);
    tally.mark(1 - side, reply);
    boolean wins = extend(side, plies - 2, threat);
    tally.unmark(reply);
    tally.unmark(threat);
    return wins;
  }

  private void addToZone(int line) {
    for (int word = 0; word < zone.length; word++) {
      zone[word] |= tally.emptyCells(line, word);
    }
  }
}
