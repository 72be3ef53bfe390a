package dev.noughts.ai.dfpn;

import com.google.common.math.IntMath;
import dev.noughts.core.search.RelevanceZone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A {@link RelevanceZone}, and the ways in which those of a position's moves make its own. */
final class Zone implements RelevanceZone {
  /**
   * For each cell, how far its slack is below the most. Cells past the end have {@link #elsewhere}.
   */
  private byte[] shortfalls = {};

  private byte elsewhere;

  @Override
  public void add(int cell, int slack) {
    extendTo(cell + 1);
    shortfalls[cell] = (byte) Math.max(shortfalls[cell], MOST_SLACK - slack);
  }

  /** Returns whether one extra mark on this cell may spoil the win. */
  boolean contains(int cell) {
    return shortfallOf(cell) >= MOST_SLACK;
  }

  /** Makes this zone hold for another win too, with so many free marks of the loser's before it. */
  void include(Zone other, int freeMarks) {
    extendTo(other.shortfalls.length);
    for (int cell = 0; cell < shortfalls.length; cell++) {
      shortfalls[cell] = both(shortfalls[cell], other.shortfallOf(cell) + freeMarks);
    }
    elsewhere = both(elsewhere, other.elsewhere + freeMarks);
  }

  /** Returns the cells that it {@link #contains}, unless it {@link #isEverywhere}. */
  List<Integer> cells() {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < shortfalls.length; cell++) {
      if (contains(cell)) {
        cells.add(cell);
      }
    }
    return cells;
  }

  boolean isEverywhere() {
    return elsewhere >= MOST_SLACK;
  }

  private static byte both(int shortfall, int other) {
    return (byte) Math.min(MOST_SLACK, Math.max(shortfall, other));
  }

  private int shortfallOf(int cell) {
    return cell < shortfalls.length ? shortfalls[cell] : elsewhere;
  }

  private void extendTo(int cells) {
    int length = shortfalls.length;
    if (cells > length) {
      shortfalls = Arrays.copyOf(shortfalls, IntMath.ceilingPowerOfTwo(cells));
      Arrays.fill(shortfalls, length, shortfalls.length, elsewhere);
    }
  }
}
