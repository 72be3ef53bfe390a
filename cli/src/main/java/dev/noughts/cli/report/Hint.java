package dev.noughts.cli.report;

import dev.noughts.ai.Solution;
import dev.noughts.core.Move;

/**
 * The one move that a hint gives.
 *
 * @param value what is proved of it, such as "wins in 3"
 */
public record Hint<M extends Move>(M move, String value) {
  /** Returns the hint of a solution's best move. */
  public static <M extends Move> Hint<M> of(Solution<M> solution) {
    return new Hint<>(solution.bestMove().orElseThrow(), Words.ofMove(solution));
  }
}
