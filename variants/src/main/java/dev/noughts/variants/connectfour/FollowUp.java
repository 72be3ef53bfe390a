package dev.noughts.variants.connectfour;

import dev.noughts.core.search.Cursor;

/**
 * The follow-up strategy, in which the side not to move (the follower) always answers the side to
 * move (the leader) in the same column. It combines Allis's claimeven, baseinverse and odd threat
 * (1988).
 *
 * <p>A column ends at its top, or at a cell, not yet playable, where the follower would win. Pair
 * its empty cells from there down. The leader can only get the lower cell of a pair, and the
 * follower then takes the upper. The cells left over are all playable, and if their number is even,
 * the follower answers one with another. So the leader cannot win unless the lower and left-over
 * cells would give the leader a line.
 */
final class FollowUp {
  private FollowUp() {}

  /** The result when the strategy keeps the leader from winning, but is not shown to win. */
  static final int HOLDS = Cursor.UNLIMITED - 1;

  static final int FAILS = Cursor.UNLIMITED;

  /**
   * Returns an upper bound on the plies to the follower's win, or {@link #HOLDS} or {@link #FAILS}.
   */
  static int plies(BitboardLayout layout, long leader, long follower, long followersThreats) {
    long filled = leader | follower;
    long threats = followersThreats & ~layout.playable(filled);
    boolean isOdd = Long.bitCount(layout.all & ~filled) % 2 == 1;
    long odd = isOdd ? oddThreat(layout, threats) : 0;
    if (isOdd && odd == 0) {
      return FAILS;
    }
    long upper = upperCells(layout, odd);
    long reached = reached(layout, filled, threats, odd);
    long leftOver = layout.playable(filled) & upper;
    long leaders = leader | (reached & ~upper);
    long first = Long.bitCount(leftOver) == 2 ? Long.lowestOneBit(leftOver) : 0;
    if (layout.hasFour(leaders | (leftOver ^ first))
        || (first != 0 && layout.hasFour(leaders | first))) {
      return FAILS;
    }
    return layout.hasFour(follower | (reached & upper & ~leftOver))
        ? Long.bitCount(reached)
        : HOLDS;
  }

  /** Does the same on two words, the left and the right. */
  static int plies(
      WideLayout layout,
      long leaderL,
      long leaderR,
      long followerL,
      long followerR,
      long allThreatsL,
      long allThreatsR) {
    BitboardLayout left = layout.left;
    BitboardLayout right = layout.right;
    long filledL = leaderL | followerL;
    long filledR = leaderR | followerR;
    long threatsL = allThreatsL & ~left.playable(filledL);
    long threatsR = allThreatsR & ~right.playable(filledR);
    boolean isOdd =
        (Long.bitCount(left.all & ~filledL) + Long.bitCount(right.all & ~filledR)) % 2 == 1;
    long oddL = isOdd ? oddThreat(left, threatsL) : 0;
    long oddR = isOdd && oddL == 0 ? oddThreat(right, threatsR) : 0;
    if (isOdd && (oddL | oddR) == 0) {
      return FAILS;
    }
    long upperL = upperCells(left, oddL);
    long upperR = upperCells(right, oddR);
    long reachedL = reached(left, filledL, threatsL, oddL);
    long reachedR = reached(right, filledR, threatsR, oddR);
    long leftOverL = left.playable(filledL) & upperL;
    long leftOverR = right.playable(filledR) & upperR;
    long leadersL = leaderL | (reachedL & ~upperL);
    long leadersR = leaderR | (reachedR & ~upperR);
    boolean twoLeftOver = Long.bitCount(leftOverL) + Long.bitCount(leftOverR) == 2;
    long firstL = twoLeftOver ? Long.lowestOneBit(leftOverL) : 0;
    long firstR = twoLeftOver && firstL == 0 ? Long.lowestOneBit(leftOverR) : 0;
    if (layout.hasLine(leadersL | (leftOverL ^ firstL), leadersR | (leftOverR ^ firstR))
        || (twoLeftOver && layout.hasLine(leadersL | firstL, leadersR | firstR))) {
      return FAILS;
    }
    return layout.hasLine(
            followerL | (reachedL & upperL & ~leftOverL),
            followerR | (reachedR & upperR & ~leftOverR))
        ? Long.bitCount(reachedL) + Long.bitCount(reachedR)
        : HOLDS;
  }

  /** Only a column that ends at a lower cell can make an odd count of cells even. */
  private static long oddThreat(BitboardLayout layout, long threats) {
    return Long.lowestOneBit(threats & ~layout.upper & ~layout.above(threats));
  }

  private static long upperCells(BitboardLayout layout, long oddThreat) {
    return oddThreat == 0 ? layout.upper : layout.upper ^ layout.columnAround(oddThreat);
  }

  /** Returns the empty cells up to the end of each column. */
  private static long reached(BitboardLayout layout, long filled, long threats, long oddThreat) {
    return layout.all & ~filled & ~layout.above((threats & layout.upper) | oddThreat);
  }
}
