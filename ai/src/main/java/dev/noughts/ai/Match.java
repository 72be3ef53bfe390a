package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;

import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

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

    /**
     * Returns the first strategy's lead in Elo points, a draw counting as half a win. It is
     * infinite if one side has won every game, and NaN before the first game.
     */
    public double elo() {
      return Elo.of(points() / games());
    }

    /**
     * Returns the lower end of a 95% confidence interval for {@link #elo}, which takes the games as
     * independent. It is negative infinity until the first strategy has won or drawn a game.
     */
    public double eloLow() {
      return Elo.lowerEnd(points(), firstWins + draws / 4.0, games());
    }

    /**
     * Returns the upper end of the interval that starts at {@link #eloLow}. It is positive infinity
     * until the second strategy has won or drawn a game.
     */
    public double eloHigh() {
      return -new Tally(/* firstWins= */ secondWins, /* secondWins= */ firstWins, draws).eloLow();
    }

    private double points() {
      return firstWins + draws / 2.0;
    }

    Tally plus(Value forFirst) {
      return new Tally(
          firstWins + (forFirst == Value.WIN ? 1 : 0),
          secondWins + (forFirst == Value.LOSS ? 1 : 0),
          draws + (forFirst == Value.DRAW ? 1 : 0));
    }
  }

  /**
   * One game of a match, once it has ended. Immutable.
   *
   * @param <B> the game's positions
   * @param <M> the game's moves
   */
  public static final class Result<B extends Board, M extends Move> {
    private final Game<B, M> game;
    private final Player seatOfFirst;
    private final Optional<String> forfeit;

    private Result(Game<B, M> game, Player seatOfFirst, Optional<String> forfeit) {
      this.game = game;
      this.seatOfFirst = seatOfFirst;
      this.forfeit = forfeit;
    }

    /** Returns the game, from its opening to its last move. */
    public Game<B, M> game() {
      return game;
    }

    /** Returns the side that the strategy that was named first played. */
    public Player seatOfFirst() {
      return seatOfFirst;
    }

    /** Returns the reason if the side to move forfeited, and so lost an unfinished game. */
    public Optional<String> forfeit() {
      return forfeit;
    }

    Value valueForFirst() {
      return game.outcome()
          .orElseGet(() -> Outcome.winFor(game.board().toMove().opponent()))
          .valueFor(seatOfFirst);
    }
  }

  private final Rules<B, M> rules;
  private final Strategy<B, M> first;
  private final Strategy<B, M> second;
  private final boolean swap;
  private final List<B> openings;
  private final Consumer<Result<B, M>> audience;

  private Match(
      Rules<B, M> rules,
      Strategy<B, M> first,
      Strategy<B, M> second,
      boolean swap,
      List<B> openings,
      Consumer<Result<B, M>> audience) {
    this.rules = checkNotNull(rules);
    this.first = checkNotNull(first);
    this.second = checkNotNull(second);
    this.swap = swap;
    this.openings = List.copyOf(openings);
    this.audience = checkNotNull(audience);
  }

  /** Returns a match in which {@code first} is {@link Player#FIRST} in every game. */
  public static <B extends Board, M extends Move> Match<B, M> between(
      Rules<B, M> rules, Strategy<B, M> first, Strategy<B, M> second) {
    return new Match<>(rules, first, second, false, List.of(), result -> {});
  }

  /** Returns this match with the seats swapped after each game. */
  public Match<B, M> swappingSeats() {
    return new Match<>(rules, first, second, true, openings, audience);
  }

  /**
   * Returns this match with two games from each of these positions, the second with the seats
   * swapped. After the last opening it starts again from the first.
   *
   * @throws IllegalArgumentException if there is no opening
   */
  public Match<B, M> withOpenings(List<B> openings) {
    checkArgument(!openings.isEmpty(), "There is no opening");
    return new Match<>(rules, first, second, true, openings, audience);
  }

  /** Returns this match with one more listener, told of each game as it ends, before the tally. */
  public Match<B, M> onGame(Consumer<Result<B, M>> listener) {
    return new Match<>(rules, first, second, swap, openings, audience.andThen(listener));
  }

  /** Plays {@code games} games; see {@link #play(int, Consumer)}. */
  public Tally play(int games) {
    return play(games, tally -> {});
  }

  /**
   * Plays {@code games} games and tells {@code listener} the tally after each. A thread interrupt
   * ends the match early, without the game under way. A strategy that throws {@link
   * ForfeitException} loses that game.
   *
   * @throws IllegalMoveException if a strategy chooses an illegal move
   * @throws IllegalStateException if a game has not ended after 100,000 moves
   */
  public Tally play(int games, Consumer<Tally> listener) {
    checkArgument(games >= 0, "Cannot play %s games", games);
    Tally tally = new Tally(0, 0, 0);
    while (tally.games() < games) {
      Optional<Result<B, M>> result = playOne(tally.games(), swap);
      if (result.isEmpty()) {
        break;
      }
      tally = tally.plus(result.get().valueForFirst());
      listener.accept(tally);
    }
    return tally;
  }

  /**
   * Plays pairs of games, each from one opening with the seats swapped, for as long as {@code goOn}
   * holds for the results so far. Otherwise it is like {@link #play(int, Consumer)}; an interrupt
   * leaves out the pair under way.
   */
  public PairTally playPairs(Predicate<PairTally> goOn) {
    PairTally pairs = PairTally.NONE;
    while (goOn.test(pairs)) {
      int played = pairs.tally().games();
      Optional<Result<B, M>> one = playOne(played, true);
      Optional<Result<B, M>> other = one.flatMap(unused -> playOne(played + 1, true));
      if (other.isEmpty()) {
        break;
      }
      pairs = pairs.plus(one.get().valueForFirst(), other.get().valueForFirst());
    }
    return pairs;
  }

  private Optional<Result<B, M>> playOne(int number, boolean swapping) {
    B start =
        openings.isEmpty() ? rules.initialBoard() : openings.get(number / 2 % openings.size());
    Optional<Result<B, M>> result =
        playFrom(start, swapping && number % 2 == 1 ? Player.SECOND : Player.FIRST);
    result.ifPresent(audience);
    return result;
  }

  private Optional<Result<B, M>> playFrom(B start, Player seatOfFirst) {
    Game<B, M> game = Game.start(rules, start);
    Optional<String> forfeit = Optional.empty();
    for (int moves = 0; !Thread.currentThread().isInterrupted(); moves++) {
      if (forfeit.isPresent() || game.outcome().isPresent()) {
        return Optional.of(new Result<>(game, seatOfFirst, forfeit));
      }
      checkState(moves < MAX_MOVES, "The game has not ended after %s moves", MAX_MOVES);
      try {
        game =
            game.play((game.board().toMove() == seatOfFirst ? first : second).chooseInGame(game));
      } catch (ForfeitException e) {
        forfeit = Optional.of(String.valueOf(e.getMessage()));
      }
    }
    return Optional.empty();
  }
}
