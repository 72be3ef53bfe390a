package dev.noughts.benchmarks.matches;

import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableMap;
import com.google.common.math.StatsAccumulator;
import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.Ultimate;
import example.games.Hex;
import example.games.Othello;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Rates the levels in one game. Each plays the level below it and the one five below, from both
 * seats of the same start, and the best player has half a second on one thread.
 */
public final class Ladder<B extends Board, M extends Move> {
  private static final Duration TIME_OF_BEST = Duration.ofMillis(500);
  private static final int MOST_GAMES = 1000;
  private static final int FIT_ROUNDS = 20_000;

  private record Pairing(Level stronger, Level weaker, Match.Tally tally) {}

  private final Rules<B, M> rules;
  private final int leastGames;
  private final Duration patience;
  private final List<Pairing> pairings = new ArrayList<>();

  private Ladder(Rules<B, M> rules, int leastGames, Duration patience) {
    this.rules = rules;
    this.leastGames = leastGames;
    this.patience = patience;
  }

  /**
   * Prints a table for each game, and writes the plot of all.
   *
   * @param patience how long a pairing goes on once it has the least number of games
   * @param only the names of the games to play, or none for all
   */
  public static void run(
      int leastGames, Duration patience, Path plot, List<String> only, Consumer<String> log)
      throws IOException {
    Map<String, double[]> ratings = new LinkedHashMap<>();
    for (Map.Entry<String, Rules<?, ?>> game : games().entrySet()) {
      if (only.isEmpty() || only.contains(game.getKey())) {
        log.accept(game.getKey());
        ratings.put(game.getKey(), new Ladder<>(game.getValue(), leastGames, patience).rate(log));
        Files.writeString(plot, LadderPlot.of(ratings));
      }
    }
  }

  private static Map<String, Rules<?, ?>> games() {
    return ImmutableMap.of(
        "notakto-4", Notakto.ofSize(4),
        "notakto-5", Notakto.ofSize(5),
        "connect-four", ConnectFour.of(6, 7),
        "hex", new Hex(9),
        "othello", new Othello(8),
        "gomoku", Gomoku.ofSize(15),
        "ultimate", Ultimate.standard());
  }

  private double[] rate(Consumer<String> log) {
    for (int number = 2; number <= Level.HIGHEST + 1; number++) {
      Level level = number > Level.HIGHEST ? Level.BEST : Level.of(number);
      StatsAccumulator millis = new StatsAccumulator();
      String step = play(level, Level.of(number - 1), millis);
      String stride =
          number > 5 && number <= Level.HIGHEST ? play(level, Level.of(number - 5), millis) : "";
      log.accept(
          String.format(
              Locale.ROOT, "  %-8s %6.1f ms a move  %-34s %s", level, millis.mean(), step, stride));
    }
    return fitRatings();
  }

  private String play(Level stronger, Level weaker, StatsAccumulator millis) {
    Stopwatch watch = Stopwatch.createStarted();
    Strategy<B, M> timed = player(stronger, 2L * pairings.size());
    Strategy<B, M> first =
        board -> {
          long before = System.nanoTime();
          M move = timed.choose(board);
          millis.add((System.nanoTime() - before) / 1e6);
          return move;
        };
    Match.Tally tally =
        Match.between(rules, first, player(weaker, 2L * pairings.size() + 1))
            .playPairs(
                so ->
                    so.tally().games()
                        < (watch.elapsed().compareTo(patience) < 0 ? MOST_GAMES : leastGames))
            .tally();
    pairings.add(new Pairing(stronger, weaker, tally));
    return String.format(
        Locale.ROOT,
        "v %s: %.0f%% of %d",
        weaker,
        100 * points(tally) / tally.games(),
        tally.games());
  }

  private Strategy<B, M> player(Level level, long seed) {
    Solver<B, M> solver = Solver.builder(rules).threads(1).build();
    return level.strategy(level == Level.BEST ? solver.withTimeLimit(TIME_OF_BEST) : solver, seed);
  }

  /**
   * Returns each level's Elo above level 1, by the Bradley-Terry model (Hunter 2004). Each pairing
   * gets one more drawn game, so that a clean sweep has a finite rating.
   */
  private double[] fitRatings() {
    double[] strengths = new double[Level.HIGHEST + 1];
    Arrays.fill(strengths, 1);
    for (int round = 0; round < FIT_ROUNDS; round++) {
      double[] scored = new double[strengths.length];
      double[] expected = new double[strengths.length];
      for (Pairing pairing : pairings) {
        int high = pairing.stronger.number() - 1;
        int low = pairing.weaker.number() - 1;
        int games = pairing.tally.games() + 1;
        double chance = strengths[high] / (strengths[high] + strengths[low]);
        scored[high] += points(pairing.tally) + 0.5;
        scored[low] += games - points(pairing.tally) - 0.5;
        expected[high] += games * chance;
        expected[low] += games * (1 - chance);
      }
      Arrays.setAll(strengths, i -> strengths[i] * Math.sqrt(scored[i] / expected[i]));
    }
    return Arrays.stream(strengths).map(it -> 400 * Math.log10(it / strengths[0])).toArray();
  }

  private static double points(Match.Tally tally) {
    return tally.firstWins() + tally.draws() / 2.0;
  }
}
