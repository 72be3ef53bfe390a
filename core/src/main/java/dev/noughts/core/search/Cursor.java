package dev.noughts.core.search;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A position that the solver changes in place, so that it can search without allocating.
 *
 * <p>Moves are {@code int} codes of the game's choosing. Each method that lists moves gets an empty
 * list, is called only while the game goes on, and should put likely good moves first. One thread
 * uses a cursor at a time; the solver makes one for each of its threads.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public interface Cursor<B extends Board, M extends Move> {
  /** The number of plies that stands for "however long it takes". */
  int UNLIMITED = Integer.MAX_VALUE;

  /** Puts the cursor on {@code board} and forgets the moves played before. */
  void moveTo(B board);

  /** Returns whose turn it is. */
  Player toMove();

  /** Returns how the game ended, or null while it goes on. */
  @Nullable Outcome outcome();

  /** Lists every legal move. */
  void legalMoves(MoveList into);

  /** Returns the move that the code of a move legal here stands for. */
  M decode(int move);

  /** Makes a legal move. */
  void play(int move);

  /** Takes back {@code move}, which is the last one played and not yet taken back. */
  void undo(int move);

  /**
   * Identifies the position, exactly or by 128 bits of hash. Positions may share a key only if the
   * side to move has the same value at the same distance in both, as in mirror images. All cursors
   * of one {@link Rules} object must give a position the same key.
   */
  void key(Key into);

  /** Returns what {@link Rules#estimate} returns for this position. */
  default int estimate() {
    return 0;
  }

  /**
   * Says whether {@code player} can force a win within {@code plies} moves of both sides, if a
   * theorem settles that. Called only while the game goes on.
   *
   * @param plies at least 1, or {@link #UNLIMITED}
   */
  default Verdict canForceWin(Player player, int plies) {
    return Verdict.UNKNOWN;
  }

  /**
   * Returns the most plies, up to {@code plies}, that a game won by {@code player} can last from
   * here, or 0 if there is no such game. Where a win takes one's own move, for example, every other
   * length is ruled out, which spares the solver half its questions about the distance. Too high a
   * number is safe; by default it is {@code plies}. Called only while the game goes on.
   *
   * @param plies at least 1, or {@link #UNLIMITED}
   */
  default int longestWin(Player player, int plies) {
    return plies;
  }

  /**
   * Lists the moves that matter to the question of {@link #canForceWin}. If {@code player} is to
   * move and has such a win, one of these must keep it; if the opponent is to move and can prevent
   * it, one of these must do so.
   *
   * @return false, with nothing listed, to have every legal move tried
   */
  default boolean relevantMoves(Player player, int plies, MoveList into) {
    return false;
  }

  /**
   * Returns true if a theorem shows that {@code player} wins by moving first from here, in turn or
   * not, and then gives the relevance zone of that win. By default there is none.
   *
   * <p>It is for games in which a move marks a cell for good, its code is the number of that cell,
   * and one more mark never harms its owner. The solver then skips the replies that lie outside the
   * zone of a win that it has proved.
   */
  default boolean relevanceZone(Player player, RelevanceZone into) {
    return false;
  }

  /**
   * Lists the moves that make a threat or must be made, by default none. The solver looks for long
   * wins made of these alone, in positions too large to prove otherwise.
   */
  default void forcingMoves(MoveList into) {}

  /**
   * Lists the moves that threaten to win with the mover's next move, or must be made; by default
   * none. The solver follows runs of these much further than it can follow {@link #forcingMoves}.
   */
  default void immediateThreats(MoveList into) {}

  /**
   * Lists one or more moves that a good player would consider, by default all. They guide play
   * where no proof is in reach, and never change a value. A cursor that ever leaves a move out is
   * trusted to rank the rest well, and its late moves are searched far less.
   */
  default void candidateMoves(MoveList into) {
    legalMoves(into);
  }

  /**
   * Plays the game to its end with quick, partly random moves, and returns how it ended, leaving
   * the cursor as it was. Monte-Carlo search judges a position by many such games; they never
   * change a value. Called only while the game goes on.
   *
   * @param random the only source of chance, so that seeded games can be repeated
   * @return null, as by default, to have the solver play random {@link #candidateMoves} itself
   */
  default @Nullable Outcome playOut(RandomGenerator random) {
    return null;
  }
}
