package dev.noughts.ai;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.StatsAccumulator;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The games of one pairing of a {@link Study}. Threads may share it. */
final class StudySample<B extends Board, M extends Move> {
  private static final int MOST_GAMES = 4000;

  final Level one;
  final Level other;

  private final StatsAccumulator plies = new StatsAccumulator();
  private final StatsAccumulator choices = new StatsAccumulator();
  private final Set<List<M>> distinct = new HashSet<>();
  private final Map<M, Match.Tally> byFirstMove = new HashMap<>();

  /** For each move, how often blind choice would have made it. */
  private final Map<M, Double> blindChoices = new LinkedHashMap<>();

  private final Set<M> made = new HashSet<>();
  private Match.Tally results = new Match.Tally(0, 0, 0);
  private int started;
  private long nanos;

  StudySample(Level one, Level other) {
    this.one = one;
    this.other = other;
  }

  /** Returns the number of a new game. */
  synchronized int start() {
    return started++;
  }

  synchronized boolean wantsMore() {
    return started < MOST_GAMES;
  }

  /**
   * Returns the time spent so far, in units of what this pairing deserves. The strongest player
   * needs the most.
   */
  synchronized double effort() {
    int underWay = started - results.games();
    return (nanos + 1.0)
        * (started + underWay)
        / Math.max(1, results.games())
        / (one == Level.BEST ? 3 : 1);
  }

  /**
   * Adds a game. One that was cut off counts as a draw.
   *
   * @param seat that of {@link #one}
   * @param given how many of its first moves were not the players' own choice
   */
  void add(Game<B, M> game, Player seat, int given, long nanosTaken) {
    List<M> moves = game.moves();
    List<List<M>> legal =
        Lists.reverse(
            Stream.iterate(game.undo(), Game::undo)
                .limit(moves.size())
                .map(before -> game.rules().legalMoves(before.board()))
                .toList());
    Outcome outcome = game.outcome().orElse(Outcome.DRAW);
    synchronized (this) {
      nanos += nanosTaken;
      results = results.plus(outcome.valueFor(seat));
      byFirstMove.put(
          moves.get(0),
          resultsAfter(moves.get(0)).plus(outcome.valueFor(game.startingBoard().toMove())));
      distinct.add(moves);
      plies.add(moves.size());
      choices.add(legal.stream().mapToInt(List::size).average().orElseThrow());
      made.addAll(moves.subList(Math.min(given, moves.size()), moves.size()));
      legal.stream()
          .skip(given)
          .forEach(
              open ->
                  open.forEach(move -> blindChoices.merge(move, 1.0 / open.size(), Double::sum)));
    }
  }

  synchronized Match.Tally results() {
    return results;
  }

  synchronized Match.Tally resultsAfter(M firstMove) {
    return byFirstMove.getOrDefault(firstMove, new Match.Tally(0, 0, 0));
  }

  synchronized StudyReport.SelfPlay asSelfPlay() {
    return new StudyReport.SelfPlay(
        one,
        results,
        distinct.size(),
        Interval.ofMean(plies.snapshot()),
        Interval.ofMean(choices.snapshot()));
  }

  /**
   * Returns the moves that no finished sample made, though blind choice would have made each ten
   * times.
   */
  static <B extends Board, M extends Move> List<M> neverChosen(List<StudySample<B, M>> samples) {
    Map<M, Double> chances = new LinkedHashMap<>();
    samples.forEach(
        it -> it.blindChoices.forEach((move, chance) -> chances.merge(move, chance, Double::sum)));
    samples.forEach(it -> chances.keySet().removeAll(it.made));
    return List.copyOf(Maps.filterValues(chances, chance -> chance >= 10).keySet());
  }
}
