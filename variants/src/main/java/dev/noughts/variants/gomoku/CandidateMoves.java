package dev.noughts.variants.gomoku;

import dev.noughts.core.search.MoveList;

/** Lists the moves that are worth a look in play. */
record CandidateMoves(Patterns patterns) {
  /**
   * Lists the moves that a threat leaves, or nothing if there is no threat. They hold in a proof
   * too: after any other move the opponent makes five, or an open four that no four can answer in
   * time.
   */
  void listUrgent(int mover, MoveList into) {
    int waiter = 1 - mover;
    if (patterns.count(mover, Threat.FIVE) > 0) {
      into.add(patterns.find(mover, Threat.FIVE));
    } else if (patterns.count(waiter, Threat.FIVE) > 0) {
      into.add(patterns.find(waiter, Threat.FIVE));
    } else if (patterns.count(mover, Threat.OPEN_FOUR) > 0) {
      into.add(patterns.find(mover, Threat.OPEN_FOUR));
    } else if (patterns.count(waiter, Threat.OPEN_FOUR) > 0) {
      listDefences(mover, patterns.find(waiter, Threat.OPEN_FOUR), into);
    }
  }

  /**
   * Lists the defences to a threatened open four on {@code cell}: the mover's own fours, and the
   * blocks on the threatened lines.
   */
  private void listDefences(int mover, int cell, MoveList into) {
    int waiter = 1 - mover;
    for (int own = patterns.nextFour(mover, 0); own >= 0; own = patterns.nextFour(mover, own + 1)) {
      into.add(own);
    }
    for (int block = patterns.nextFour(waiter, 0);
        block >= 0;
        block = patterns.nextFour(waiter, block + 1)) {
      if (patterns.threat(mover, block).compareTo(Threat.FOUR) < 0
          && (block == cell || sharesFour(waiter, cell, block))) {
        into.add(block);
      }
    }
  }

  private boolean sharesFour(int side, int cell, int other) {
    int direction = patterns.lanes.directionBetween(cell, other);
    return direction >= 0
        && patterns.shape(side, cell, direction).isAtLeast(Shape.FOUR)
        && patterns.shape(side, other, direction).isAtLeast(Shape.FOUR);
  }

  /** Lists the cells on which either side would make a two or better. */
  void listUseful(MoveList into) {
    for (int cell = 0; cell < patterns.cells; cell++) {
      if (Patterns.hasTwo(patterns.shapes(cell))) {
        into.add(cell);
      }
    }
  }
}
