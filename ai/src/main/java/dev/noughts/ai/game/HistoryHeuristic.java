package dev.noughts.ai.game;

import dev.noughts.core.Player;

/**
 * How often each side's moves have caused cut-offs anywhere in the tree, and the countermove that
 * last refuted each. Moves may share a slot.
 */
public final class HistoryHeuristic {
  public static final int MAX = 1 << 14;

  private static final int SLOT_BITS = 11;

  private final int[] merits = new int[2 << SLOT_BITS];

  private final int[] countermoves = new int[2 << SLOT_BITS];

  public int countermove(int previous) {
    return countermoves[slotOf(Player.FIRST, previous)];
  }

  public void setCountermove(int previous, int move) {
    countermoves[slotOf(Player.FIRST, previous)] = move;
  }

  /** Returns a number from {@code -MAX} to {@code MAX}. */
  public int merit(Player mover, int move) {
    return merits[slotOf(mover, move)];
  }

  /** Moves the merit a part of the way to its bound, so that old results fade. */
  public void reward(Player mover, int move, int amount) {
    int slot = slotOf(mover, move);
    merits[slot] += amount - merits[slot] * Math.abs(amount) / MAX;
  }

  private static int slotOf(Player mover, int move) {
    return ((move * 0x9E3779B9) >>> -SLOT_BITS) * 2 + (mover == Player.FIRST ? 0 : 1);
  }
}
