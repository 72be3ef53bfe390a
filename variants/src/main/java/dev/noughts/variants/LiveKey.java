package dev.noughts.variants;

import dev.noughts.core.search.Key;
import java.util.Set;

/**
 * Keys a small Tic-Tac-Toe board by what can still matter: the marks and empty cells on live lines,
 * and the number of empty cells. Positions that agree in those are the same game, move for move.
 */
final class LiveKey {
  private final int[][] symmetries;

  LiveKey(Geometry geometry, Set<Technique> techniques) {
    symmetries = Technique.symmetries(geometry, techniques);
  }

  void key(LineTally tally, Key into) {
    long ofCrosses = tally.liveMask(0);
    long ofNoughts = tally.liveMask(1);
    // An empty cell is in both masks, a mark in its owner's alone, and a dead cell in neither.
    long empty = (ofCrosses | ofNoughts) & tally.emptyMask();
    long low = ofCrosses | empty;
    long high = ofNoughts | empty;
    into.set(
        low ^ SymmetricHash.code(2 * tally.emptyCount()),
        high ^ SymmetricHash.code(2 * tally.emptyCount() + 1));
  }
}
