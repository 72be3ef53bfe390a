package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;

/**
 * The computer players, from the weakest up. They play any game, and the weaker ones err as people
 * do, by not looking far enough. Where a game has no {@linkplain Rules#estimate estimate}, each
 * judges its moves by random games, and a stronger level by more.
 *
 * <p>A player varies among moves that it finds equal, in the same way under the same seed as long
 * as no time limit cuts in. Threads may share a player, but then the order of their calls decides.
 */
public enum Level {
  /** Plays any legal move. */
  RANDOM,
  /** Looks at its own move only, and plays one of the eight that look best. */
  EASY,
  /** Looks three plies ahead, and plays one of the four moves that look best. */
  MEDIUM,
  /** Looks five plies ahead, and plays one of the two moves that look best. */
  HARD,
  /**
   * Never errs where it can finish the proof, wins as fast and loses as slowly as it can prove. In
   * a game won on points it plays for the largest lead that it can prove.
   */
  BEST;

  /** Returns a player of this level that takes at most two seconds for a move. */
  public <B extends Board, M extends Move> Strategy<B, M> strategy(Rules<B, M> rules, long seed) {
    return strategy(Solver.builder(rules).timeLimit(Duration.ofSeconds(2)).build(), seed);
  }

  /** Returns a player of this level that thinks with {@code solver}, within its limits. */
  public <B extends Board, M extends Move> Strategy<B, M> strategy(Solver<B, M> solver, long seed) {
    return solver.strategy(
        seed,
        (players, board) ->
            switch (this) {
              case RANDOM -> players.any(board);
              case EASY -> players.shortSighted(board, 1, 8, 12);
              case MEDIUM -> players.shortSighted(board, 3, 4, 80);
              case HARD -> players.shortSighted(board, 5, 2, 500);
              case BEST -> players.best(board);
            });
  }
}
