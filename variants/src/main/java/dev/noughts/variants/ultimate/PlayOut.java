package dev.noughts.variants.ultimate;

import dev.noughts.core.Outcome;

/**
 * A Monte-Carlo playout with a light policy. A side wins the game if it can, avoids sending the
 * opponent to a board where the opponent wins the game, and otherwise wins a board if it can.
 *
 * <p>For speed it repeats the rules of {@link Boards} in local variables, with no undo.
 */
final class PlayOut {
  // Knuth's linear congruential generator; only its high bits are used.
  private static final long MULTIPLIER = 6364136223846793005L;
  private static final long INCREMENT = 1442695040888963407L;

  private static final int HALF = 16;

  /** For each board, the cells of the side that moves first, and the other's in the high half. */
  private final int[] marks = new int[9];

  Outcome from(Boards start, long seed) {
    int side = start.mover();
    for (int board = 0; board < 9; board++) {
      marks[board] = start.marks(side, board) | (start.marks(1 - side, board) << HALF);
    }
    // In these two, the low half is always the mover's.
    int won = start.won(side) | (start.won(1 - side) << HALF);
    int nearlyWon = start.nearlyWon(side) | (start.nearlyWon(1 - side) << HALF);
    int open = start.open();
    int playable = start.playable();
    long random = seed;
    for (int turn = 0; ; turn ^= HALF) {
      if ((nearlyWon & playable & Mask3x3.completing(won & Mask3x3.ALL)) != 0) {
        return Outcome.winFor(turn == 0 ? start.toMove() : start.toMove().opponent());
      }
      random = random * MULTIPLIER + INCREMENT;
      int board =
          (playable & (playable - 1)) == 0
              ? Mask3x3.first(playable)
              : Mask3x3.pick(preferring(playable, nearlyWon), (int) (random >>> 32) & 0xFFFF);
      int both = Integer.rotateLeft(marks[board], turn);
      int own = both & Mask3x3.ALL;
      int other = both >>> HALF;
      int empty = Mask3x3.ALL & ~(own | other);
      int winning = Mask3x3.completing(own);

      int fatal = (nearlyWon >>> HALF) & open & Mask3x3.completing(won >>> HALF);
      int safe = fatal == 0 ? empty : preferring(empty, open & ~fatal);
      int cell = 1 << Mask3x3.pick(preferring(safe, winning), (int) (random >>> 48));
      marks[board] |= cell << turn;
      empty ^= cell;

      int bit = 1 << board;
      if ((cell & winning) != 0 || empty == 0) {
        won |= (cell & winning) != 0 ? bit : 0;
        open ^= bit;
        if (!Mask3x3.hasLine((won & Mask3x3.ALL) | open)
            && !Mask3x3.hasLine((won >>> HALF) | open)) {
          return Outcome.DRAW;
        }
      } else {
        nearlyWon &= ~(bit << HALF);
        nearlyWon |= anyOf(Mask3x3.completing(own | cell) & empty) << board;
        nearlyWon |= anyOf(Mask3x3.completing(other) & empty) << (board + HALF);
      }
      playable = (cell & open) != 0 ? cell : open;
      won = Integer.rotateLeft(won, HALF);
      nearlyWon = Integer.rotateLeft(nearlyWon, HALF);
    }
  }

  /**
   * Returns the choices that are also in {@code liked}, or all of them if none is. It is
   * branch-free.
   */
  private static int preferring(int choices, int liked) {
    return choices & (liked | (anyOf(choices & liked) - 1));
  }

  /** Returns 1 for a set with a member, and 0 for the empty one. */
  private static int anyOf(int set) {
    return -set >>> 31;
  }
}
