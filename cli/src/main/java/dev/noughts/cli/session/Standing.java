package dev.noughts.cli.session;

import dev.noughts.ai.Line;
import dev.noughts.ai.Solution;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.util.List;

/**
 * How a position stands.
 *
 * @param expected the first player's likely result, from 0 to 1
 */
public record Standing(double expected, boolean proved) {
  /** Returns the proved value, or else the opinion of the best line. */
  public static <M extends Move> Standing of(
      Player toMove, Solution<M> solution, List<Line<M>> lines) {
    double forMover =
        switch (solution.value()) {
          case WIN -> 1;
          case DRAW -> 0.5;
          case LOSS -> 0;
          case UNKNOWN -> lines.stream().findFirst().map(Line::expected).orElse(0.5);
        };
    return new Standing(
        toMove == Player.FIRST ? forMover : 1 - forMover, solution.value() != Value.UNKNOWN);
  }

  double expectedFor(Player player) {
    return player == Player.FIRST ? expected : 1 - expected;
  }
}
