package dev.noughts.ai;

import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a {@link Study} found. Only {@code value} and {@code firstMoveValues} are proved; the rest
 * is sampled.
 *
 * @param value that of the start for the first player, or unknown
 * @param firstMoveValues that of each first move for its player, or unknown, in the order of the
 *     rules
 * @param moveTime the most that the best player took to think about one move
 * @param players each level against itself, from the weakest up
 * @param steps each level against the one below, from both seats
 * @param firstMoveResults how each first move fared for its player, between {@link Level#MEDIUM}
 *     players
 * @param neverChosen moves that the two strongest levels never made, though blind choice would have
 *     made each at least ten times
 * @param <M> the game's moves
 */
public record StudyReport<M extends Move>(
    Value value,
    Map<M, Value> firstMoveValues,
    Duration moveTime,
    List<SelfPlay> players,
    List<Step> steps,
    Map<M, Match.Tally> firstMoveResults,
    List<M> neverChosen) {
  /**
   * The games of one level against itself.
   *
   * @param level who played
   * @param results with the first player's wins first
   * @param distinctGames how many of the games differed
   * @param plies the length of a game
   * @param choices the legal moves of a turn
   */
  public record SelfPlay(
      Level level, Match.Tally results, int distinctGames, Interval plies, Interval choices) {
    /** Returns the first player's score, a draw counting as half. */
    public Interval firstScore() {
      return scoreOf(results);
    }

    /** Returns the share of the games that were drawn. */
    public Interval drawRate() {
      return scoreOf(new Match.Tally(results.draws(), results.games() - results.draws(), 0));
    }
  }

  /**
   * The games of one level against the one below.
   *
   * @param stronger the higher level, whose wins are first in the results
   * @param weaker the lower level
   * @param results of all their games
   */
  public record Step(Level stronger, Level weaker, Match.Tally results) {}

  /** Returns the score of the side whose wins are first in a tally, from 0 to 1. */
  public static Interval scoreOf(Match.Tally results) {
    return Interval.ofScores(results);
  }

  /**
   * Returns whether a figure, such as {@link SelfPlay#firstScore}, differs beyond chance between
   * two of the levels.
   */
  public boolean changesWithStrength(Function<SelfPlay, Interval> figure) {
    List<Interval> all = players.stream().filter(it -> it.results.games() > 1).map(figure).toList();
    return all.stream().anyMatch(one -> all.stream().anyMatch(one::differsFrom));
  }
}
