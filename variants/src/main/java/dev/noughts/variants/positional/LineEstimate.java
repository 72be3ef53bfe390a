package dev.noughts.variants.positional;

import com.google.common.primitives.Ints;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;

/**
 * The estimate of a game in which making a line wins. It compares the live lines of the two sides,
 * and weights nearly complete lines far above the others.
 */
public final class LineEstimate {
  private static final int[] SCORE_BY_NEED = {0, 400, 60, 12, 2};

  private LineEstimate() {}

  public static int of(LineSet lines, Marks marks, Player toMove) {
    CellSet own = marks.of(toMove);
    CellSet others = marks.of(toMove.opponent());
    int ownWorth = 0;
    int othersWorth = 0;
    for (int line = 0; line < lines.lines.length; line++) {
      int owned = own.countIn(lines.cellBits, line * lines.cellWords);
      int lost = others.countIn(lines.cellBits, line * lines.cellWords);
      ownWorth += lost == 0 ? worth(lines.of(toMove), line, owned, own) : 0;
      othersWorth += owned == 0 ? worth(lines.of(toMove.opponent()), line, lost, others) : 0;
    }
    return lead(ownWorth, othersWorth);
  }

  static int of(LineTally tally, int mover) {
    int ownWorth = 0;
    int othersWorth = 0;
    for (int need = 1; need < needsThatCount(tally.lines); need++) {
      ownWorth += SCORE_BY_NEED[need] * tally.count(mover, need);
      othersWorth += SCORE_BY_NEED[need] * tally.count(1 - mover, need);
    }
    return lead(ownWorth, othersWorth);
  }

  private static int worth(LineSet lines, int line, int marked, CellSet marks) {
    int need = lines.lines[line].length - marked;
    return need < needsThatCount(lines) && !lines.isSpoilt(line, marks) ? SCORE_BY_NEED[need] : 0;
  }

  private static int needsThatCount(LineSet lines) {
    return Math.min(lines.longest, SCORE_BY_NEED.length);
  }

  /** The side to move gets to build on its lines first. */
  private static int lead(int ownWorth, int othersWorth) {
    return Ints.constrainToRange(3 * ownWorth - 2 * othersWorth, -10_000, 10_000);
  }
}
