package dev.noughts.cli;

import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.Random;
import picocli.CommandLine.Option;

/** How the computer plays in a game. */
final class ComputerOptions {
  static final Duration DEFAULT_TIME = Duration.ofSeconds(2);

  @Option(names = "--time", paramLabel = "S", description = "Seconds for a move (default: 2).")
  private Duration time = DEFAULT_TIME;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes the choice among equal moves repeatable.")
  private long seed = new Random().nextLong();

  <B extends Board, M extends Move> Solver<B, M> solver(Rules<B, M> rules) {
    return Solver.builder(rules).timeLimit(time).build();
  }

  /** Returns the options for the next game, in which the computer chooses afresh. */
  ComputerOptions next() {
    ComputerOptions next = new ComputerOptions();
    next.time = time;
    next.seed = seed + 1;
    return next;
  }

  long seed(Player player) {
    return 2 * seed + (player == Player.FIRST ? 0 : 1);
  }
}
