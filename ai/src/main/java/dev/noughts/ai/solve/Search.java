package dev.noughts.ai.solve;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Player;
import org.jspecify.annotations.Nullable;

/** One thread's part in a {@link ParallelSearch}, on a cursor of its own. */
public interface Search {
  /** A search gives up on a line with more untried moves than this; it could never finish. */
  int MAX_PENDING_MOVES = 400_000;

  /** Makes each thread's search. One that works alone has no busy positions. */
  interface Factory {
    Search on(EvaluatedCursor<?, ?> cursor, @Nullable BusyPositions busy);
  }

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
