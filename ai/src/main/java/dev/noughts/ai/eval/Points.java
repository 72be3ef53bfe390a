package dev.noughts.ai.eval;

import dev.noughts.ai.table.Score;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;

/** The result of a simulation. A weighted playout may score past the ends. */
public final class Points {
  /** A draw gets half of this, and a loss none. */
  public static final int WIN = 16;

  private Points() {}

  public static int of(Outcome outcome, Player player) {
    return WIN / 2 * (1 + Integer.signum(Score.of(outcome, player)));
  }
}
