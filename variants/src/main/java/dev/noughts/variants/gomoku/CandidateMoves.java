package dev.noughts.variants.gomoku;

import dev.noughts.core.search.MoveList;
import java.util.Arrays;

/**
 * Selects the moves worth searching in play, and ranks them by the patterns that they make and
 * block.
 */
final class CandidateMoves {
  /** A move that scores this far below the best is pruned. */
  private static final int PRUNING_MARGIN = 11 * Weights.UNIT / 2;

  private static final int MAX_MOVES = 48;

  /** Moves are first bucket-sorted into bands of this width, which leaves little to sort. */
  private static final int BAND = 32;

  private final Patterns patterns;
  private final Weights weights;

  /** Each move as its weight in the high bits and its cell in the low nine. */
  private final int[] found;

  /** For each band its last move, and for each move the one before it in its band, or -1. */
  private final int[] lastInBand = new int[PRUNING_MARGIN / BAND + 1];

  private final int[] earlier;

  CandidateMoves(Patterns patterns, Weights weights) {
    this.patterns = patterns;
    this.weights = weights;
    found = new int[patterns.cells];
    earlier = new int[patterns.cells];
  }

  /** Lists nothing only if no cell is of use to either side. */
  void list(int mover, MoveList into) {
    int waiter = 1 - mover;
    if (patterns.count(mover, Threat.FIVE) > 0) {
      into.add(patterns.find(mover, Threat.FIVE));
    } else if (patterns.count(waiter, Threat.FIVE) > 0) {
      into.add(patterns.find(waiter, Threat.FIVE));
    } else if (patterns.count(mover, Threat.OPEN_FOUR) > 0) {
      into.add(patterns.find(mover, Threat.OPEN_FOUR));
    } else if (patterns.count(waiter, Threat.OPEN_FOUR) > 0) {
      listDefences(mover, patterns.find(waiter, Threat.OPEN_FOUR), into);
    } else {
      listBest(mover, into);
    }
  }

  /**
   * Lists the defences to a threatened open four on {@code cell}: the mover's own fours, and the
   * blocks on the threatened lines.
   */
  private void listDefences(int mover, int cell, MoveList into) {
    int waiter = 1 - mover;
    for (int own = patterns.nextFour(mover, 0); own >= 0; own = patterns.nextFour(mover, own + 1)) {
      into.add(own, weights.ofMove(patterns, mover, own));
    }
    for (int block = patterns.nextFour(waiter, 0);
        block >= 0;
        block = patterns.nextFour(waiter, block + 1)) {
      if (patterns.threat(mover, block).compareTo(Threat.FOUR) < 0
          && (block == cell || sharesFour(waiter, cell, block))) {
        into.add(block, weights.ofMove(patterns, mover, block));
      }
    }
  }

  private boolean sharesFour(int side, int cell, int other) {
    int direction = patterns.lanes.directionBetween(cell, other);
    return direction >= 0
        && patterns.shape(side, cell, direction).isAtLeast(Shape.FOUR)
        && patterns.shape(side, other, direction).isAtLeast(Shape.FOUR);
  }

  private void listBest(int mover, MoveList into) {
    int count = 0;
    int least = Integer.MIN_VALUE;
    for (int cell = 0; cell < patterns.cells; cell++) {
      if (patterns.isAlive(cell)) {
        int weight = weights.ofMove(patterns, mover, cell);
        found[count] = (weight << 9) | cell;
        count += weight >= least ? 1 : 0;
        least = Math.max(least, weight - PRUNING_MARGIN);
      }
    }
    Arrays.fill(lastInBand, -1);
    for (int i = 0; i < count; i++) {
      int lead = (found[i] >> 9) - least;
      if (lead >= 0) {
        earlier[i] = lastInBand[lead / BAND];
        lastInBand[lead / BAND] = i;
      }
    }
    for (int band = lastInBand.length - 1; band >= 0 && into.size() < MAX_MOVES; band--) {
      for (int i = lastInBand[band]; i >= 0; i = earlier[i]) {
        into.add(found[i] & 511, found[i] >> 9);
      }
    }
    if (into.size() > MAX_MOVES) {
      into.keepFirst(MAX_MOVES);
    }
  }
}
