package dev.noughts.variants.connectfour;

/**
 * The discs and threats in the columns that one word holds. Each argument is a set of its cells.
 */
final class Columns {
  final BitboardLayout layout;

  /**
   * A stack of the cells that would complete a four. With n discs on the board, the mover's are at
   * the index n, and the opponent's at the next.
   */
  final long[] completing;

  long own;
  long filled;

  // What these columns hold in the mirror image of the board.
  private long mirroredOwn;
  private long mirroredFilled;

  Columns(BitboardLayout layout, int cellsOfBoard) {
    this.layout = layout;
    completing = new long[cellsOfBoard + 2];
  }

  void clear() {
    own = filled = mirroredOwn = mirroredFilled = 0;
  }

  void put(long disc, long image, boolean isMovers) {
    filled |= disc;
    mirroredFilled |= image;
    own |= isMovers ? disc : 0;
    mirroredOwn |= isMovers ? image : 0;
  }

  void play(long disc, long image) {
    own ^= filled;
    filled |= disc;
    mirroredOwn ^= mirroredFilled;
    mirroredFilled |= image;
  }

  void undo(long disc, long image) {
    filled ^= disc;
    own ^= filled;
    mirroredFilled ^= image;
    mirroredOwn ^= mirroredFilled;
  }

  /** Compares the heights first, so that positions that differ in dead discs turn the same way. */
  int compareWithMirror() {
    return filled == mirroredFilled
        ? Long.compare(own, mirroredOwn)
        : Long.compare(filled, mirroredFilled);
  }

  long own(boolean mirrored) {
    return mirrored ? mirroredOwn : own;
  }

  long filled(boolean mirrored) {
    return mirrored ? mirroredFilled : filled;
  }

  long others() {
    return own ^ filled;
  }

  long playable() {
    return layout.playable(filled);
  }

  long threats(int index) {
    return completing[index] & ~filled;
  }

  long winning(int index) {
    return completing[index] & playable();
  }

  /** Returns the moves that do not lose at once, if the whole board has so many to block. */
  long safeMoves(int discs, int forced) {
    long moves = forced == 0 ? playable() : forced == 1 ? winning(discs + 1) : 0;
    return moves & ~(threats(discs + 1) >>> 1);
  }

  /** Counts the threats after a move that must be met at once, and those just above them. */
  int answersNeeded(long disc, long threats) {
    long immediate = threats & layout.playable(filled | disc);
    return Long.bitCount(immediate | (threats & (immediate << 1)));
  }
}
