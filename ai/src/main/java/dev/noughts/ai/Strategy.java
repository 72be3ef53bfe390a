package dev.noughts.ai;

import dev.noughts.ai.plan.Players;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;

/**
 * A way to choose moves: a computer player. {@link Level} has ready ones, and a lambda will do.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
@FunctionalInterface
public interface Strategy<B extends Board, M extends Move> {
  /** Returns a legal move in a position where the game goes on. */
  M choose(B board);

  /**
   * Returns a legal move in a game that goes on; by default what {@link #choose} returns for its
   * position. A {@link Match} and the command line call this, so that a player can seek or avoid a
   * repetition.
   */
  default M chooseInGame(Game<B, M> game) {
    return choose(game.board());
  }

  /**
   * Returns a player that uses Monte-Carlo tree search alone, whether or not the game has an
   * estimate. It keeps its tree from move to move, and takes up what {@code solver} has proved but
   * tries no proof itself. A move takes the solver's limits, memory and threads, or without a limit
   * on time or nodes a million nodes.
   *
   * @param seed decides the random games; under a node limit and on one thread, play is repeatable
   */
  static <B extends Board, M extends Move> Strategy<B, M> monteCarlo(
      Solver<B, M> solver, long seed) {
    return solver.strategy(seed, Players::monteCarlo);
  }
}
