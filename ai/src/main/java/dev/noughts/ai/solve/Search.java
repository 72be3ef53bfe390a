package dev.noughts.ai.solve;

import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Player;

/** One thread's part in a {@link ParallelSearch}, on a cursor of its own. */
interface Search {
  /**
   * Says whether {@code player} can force a win within {@code plies} from the cursor, or unwinds.
   */
  Answer answer(Player player, int plies, Meter.Counter counter);

  /** Guesses, after an unwinding, how many times the work so far is still needed. */
  default double workLeft() {
    return 1;
  }

  CurrentLine currentLine();
}
