package dev.noughts.ai.play;

import dev.noughts.core.Move;
import dev.noughts.core.Player;

/** The moves that each side has made in the rest of one random game. Moves may share a slot. */
final class AmafMoves {
  private static final int SLOT_BITS = 12;

  private final int[] lastGame = new int[2 << SLOT_BITS];
  private int game;

  static char slotOf(Player mover, Move move) {
    return (char)
        (((move.hashCode() * 0x9E3779B9) >>> -SLOT_BITS) * 2 + (mover == Player.FIRST ? 0 : 1));
  }

  void clear() {
    game++;
  }

  void add(char slot) {
    lastGame[slot] = game;
  }

  boolean contains(char slot) {
    return lastGame[slot] == game;
  }
}
