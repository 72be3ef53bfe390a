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
 * cells would give the leader a four.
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
    long empty = layout.all & ~filled;
    long upper = layout.upper;
    long threats = followersThreats & ~layout.playable(filled);
    long ends = threats & upper;
    if (Long.bitCount(empty) % 2 == 1) {
      // Only a column that ends at a lower cell can make the count even.
      long odd = Long.lowestOneBit(threats & ~upper & ~layout.above(threats));
      if (odd == 0) {
        return FAILS;
      }
      upper ^= layout.columnAround(odd);
      ends |= odd;
    }
    long reached = empty & ~layout.above(ends);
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
}
