package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;

import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Games between two strategies. Immutable, and safe to share between threads if they are.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Match<B extends Board, M extends Move> {
  private static final int MAX_MOVES = 100_000;

  /**
   * The results so far.
   *
   * @param firstWins the games won by the strategy that was named first, from either seat
   * @param secondWins the games won by the other
   * @param draws the games won by neither
   */
  public record Tally(int firstWins, int secondWins, int draws) {
    /** Returns the number of games played. */
    public int games() {
      return firstWins + secondWins + draws;
    }

    private Tally plus(Value forFirst) {
      return new Tally(
          firstWins + (forFirst == Value.WIN ? 1 : 0),
          secondWins + (forFirst == Value.LOSS ? 1 : 0),
          draws + (forFirst == Value.DRAW ? 1 : 0));
    }
  }

  private final Rules<B, M> rules;
  private final Strategy<B, M> first;
  private final Strategy<B, M> second;
  private final boolean swap;

  private Match(Rules<B, M> rules, Strategy<B, M> first, Strategy<B, M> second, boolean swap) {
    this.rules = checkNotNull(rules);
    this.first = checkNotNull(first);
    this.second = checkNotNull(second);
    this.swap = swap;
  }

  /** Returns a match in which {@code first} is {@link Player#FIRST} in every game. */
  public static <B extends Board, M extends Move> Match<B, M> between(
      Rules<B, M> rules, Strategy<B, M> first, Strategy<B, M> second) {
    return new Match<>(rules, first, second, false);
  }

  /** Returns this match with the seats swapped after each game. */
  public Match<B, M> swappingSeats() {
    return new Match<>(rules, first, second, true);
  }

  /** Plays {@code games} games; see {@link #play(int, Consumer)}. */
  public Tally play(int games) {
    return play(games, tally -> {});
  }

  /**
   * Plays {@code games} games and tells {@code listener} the tally after each. A thread interrupt
   * ends the match early, without the game under way.
   *
   * @throws IllegalMoveException if a strategy chooses an illegal move
   * @throws IllegalStateException if a game has not ended after 100,000 moves
   */
  public Tally play(int games, Consumer<Tally> listener) {
    checkArgument(games >= 0, "Cannot play %s games", games);
    Tally tally = new Tally(0, 0, 0);
    while (tally.games() < games) {
      Player seat = swap && tally.games() % 2 == 1 ? Player.SECOND : Player.FIRST;
      Optional<Outcome> outcome = playOne(seat);
      if (outcome.isEmpty()) {
        break;
      }
      tally = tally.plus(outcome.get().valueFor(seat));
      listener.accept(tally);
    }
    return tally;
  }

  private Optional<Outcome> playOne(Player seatOfFirst) {
    B board = rules.initialBoard();
    for (int moves = 0; !Thread.currentThread().isInterrupted(); moves++) {
      Optional<Outcome> outcome = rules.outcome(board);
      if (outcome.isPresent()) {
        return outcome;
      }
      checkState(moves < MAX_MOVES, "The game has not ended after %s moves", MAX_MOVES);
      board = rules.apply(board, (board.toMove() == seatOfFirst ? first : second).choose(board));
    }
    return Optional.empty();
  }
}
