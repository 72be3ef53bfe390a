package dev.noughts.ai.train;

import dev.noughts.ai.model.RowList;

/**
 * A position from self-play, as the rows of the network that it reads.
 *
 * @param chance of a win for the side to move, as the search and the rest of the game tell it
 * @param moves the rows of each candidate move, each followed by {@link RowList#END_OF_MOVE}, with
 *     the move that the search chose first; or none, if there is no choice to learn from
 */
@SuppressWarnings("ArrayRecordComponent") // Many are kept, and none is compared.
record Sample(int[] rows, float chance, int[] moves) {

  long bytes() {
    return 80 + (long) Integer.BYTES * (rows.length + moves.length);
  }
}
