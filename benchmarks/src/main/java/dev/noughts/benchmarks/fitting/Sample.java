package dev.noughts.benchmarks.fitting;

/**
 * A position from self-play, as the side to move sees it.
 *
 * @param combinations for each cell that is of use to a side, the mover's combination and then the
 *     other's
 * @param best which of those cells the search chose, or -1 if it is nothing to learn from
 * @param chance of a win, as the search and the rest of the game tell it
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are kept, and none is compared.
record Sample(char[] combinations, int situation, int best, double chance) {
  Sample withChance(double other) {
    return new Sample(combinations, situation, best, other);
  }
}
