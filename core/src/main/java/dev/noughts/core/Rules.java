package dev.noughts.core;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import java.util.List;
import java.util.Optional;

/**
 * A two-player game with no chance and no hidden information. No position can repeat, unless {@link
 * #mayRepeat} says so.
 *
 * <p>Four methods make a game. The others are hooks, each of use on its own, that make the solver
 * faster or the computer stronger. Rules hold no state that changes, so threads may share them.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public interface Rules<B extends Board, M extends Move> {
  /** Returns the position in which the game starts. */
  B initialBoard();

  /**
   * Returns each move that can be made, once; none exactly when the game is over. The solver starts
   * with this order and keeps it while it works well, so likely good moves should come first.
   */
  List<M> legalMoves(B board);

  /**
   * Returns the position after {@code move}, leaving {@code board} as it is.
   *
   * @throws IllegalMoveException if the move cannot be made, saying why
   */
  B apply(B board, M move);

  /** Returns how the game ended, or nothing while it goes on. */
  Optional<Outcome> outcome(B board);

  /**
   * Returns whether a position can come back; by default false. If it can, endless play is a draw,
   * and a {@link Game} is tied when a position appears for the third time. The solver then proves
   * wins and losses by searching forward, and draws by listing every position in reach. It asks no
   * oracle and no sum.
   */
  default boolean mayRepeat() {
    return false;
  }

  /**
   * Returns the position that stands for {@code board} and its mirror images, so that the solver
   * searches only one of them. For the side to move it must be the same game but for the names of
   * the moves. By default each position stands for itself.
   */
  default B canonical(B board) {
    return board;
  }

  /**
   * Guesses how good an unfinished position is for the side to move, from -10,000 to 10,000. It
   * guides play where no proof is in reach, and never changes a value. By default all are even: 0.
   */
  default int estimate(B board) {
    return 0;
  }

  /**
   * Returns what a learned model should see of a position. By default it sees the {@linkplain
   * NotatedRules#grid grid}, which is slow to build, and a game with no grid cannot be learnt.
   */
  default Optional<Features<B>> learningFeatures() {
    return Optional.empty();
  }

  /**
   * Returns legal moves among which the computer players choose at random, with no search, so that
   * their games vary. It suits the first stones of an opening that a later choice makes fair. By
   * default there are none.
   */
  default List<M> randomOpeningMoves(B board) {
    return List.of();
  }

  /** Returns a new cursor, if the game has one. The solver then searches with it alone. */
  default Optional<Cursor<B, M>> newCursor() {
    return Optional.empty();
  }

  /** Returns a new oracle, if the game has its own way to prove the values of some positions. */
  default Optional<Oracle<B>> newOracle() {
    return Optional.empty();
  }

  /** Returns an unfinished position as a sum of independent impartial parts, if it is one. */
  default Optional<Sum> asSum(B board) {
    return Optional.empty();
  }
}
