package dev.noughts.benchmarks.matches;

import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** Plays {@code best} with a game's shipped book, and counts its guesses and its slips. */
public final class BookGames<B extends Board, M extends Move> {
  /** The near-perfect opponent plays one move in this many at random, so that games differ. */
  private static final int SLIP_ODDS = 6;

  private static final double GUESSING_SHARE = 0.8;
  private static final Duration OPPONENTS_TIME = Duration.ofMillis(200);

  private final NotatedRules<B, M> rules;
  private final Duration time;
  private final Consumer<String> log;
  private int moves;
  private int guesses;
  private int slips;
  private long slowestNanos;

  public BookGames(NotatedRules<B, M> rules, Duration time, Consumer<String> log) {
    this.rules = rules;
    this.time = time;
    this.log = log;
  }

  /** Plays half the games against each opponent, from each of these seats in turn. */
  public void play(int games, List<Player> seats) {
    Random random = new Random(1);
    Strategy<B, M> anyMove = Level.RANDOM.strategy(rules, 2);
    Strategy<B, M> strong = Level.BEST.strategy(solver(OPPONENTS_TIME), 3);
    for (Player seat : seats) {
      play("random", seat, anyMove, games / 2 / seats.size());
      play(
          "near-perfect",
          seat,
          board -> (random.nextInt(SLIP_ODDS) == 0 ? anyMove : strong).choose(board),
          games / 2 / seats.size());
    }
  }

  private void play(String name, Player seat, Strategy<B, M> opponent, int games) {
    moves = 0;
    guesses = 0;
    slips = 0;
    slowestNanos = 0;
    int won = 0;
    int lost = 0;
    for (int game = 0; game < games; game++) {
      Strategy<B, M> best = watched(game);
      boolean first = seat == Player.FIRST;
      Match.Tally tally =
          Match.between(rules, first ? best : opponent, first ? opponent : best).play(1);
      won += first ? tally.firstWins() : tally.secondWins();
      lost += first ? tally.secondWins() : tally.firstWins();
    }
    log.accept(
        String.format(
            Locale.ROOT,
            "%s against %s: won %d, lost %d, drew %d; %d guesses and %d slips in %d moves; slowest %.2f s",
            seat,
            name,
            won,
            lost,
            games - won - lost,
            guesses,
            slips,
            moves,
            slowestNanos / 1e9));
  }

  /** Each game has a new solver, which knows only the book. */
  private Strategy<B, M> watched(long seed) {
    Solver<B, M> solver = solver(time);
    Strategy<B, M> best = Level.BEST.strategy(solver, seed);
    return board -> {
      long start = System.nanoTime();
      M move = best.choose(board);
      long nanos = System.nanoTime() - start;
      slowestNanos = Math.max(slowestNanos, nanos);
      moves++;
      // With no distance to find, a player that has a proof moves at once.
      if (nanos > GUESSING_SHARE * time.toNanos()) {
        guesses++;
        log.accept("  a guess in " + rules.formatBoard(board));
      } else if (!keepsTheValue(solver.withTimeLimit(time.multipliedBy(10)), board, move)) {
        slips++;
        log.accept("  " + rules.formatMove(move) + " slips in " + rules.formatBoard(board));
      }
      return move;
    };
  }

  private boolean keepsTheValue(Solver<B, M> judge, B board, M move) {
    B next = rules.apply(board, move);
    Value after = judge.solve(next).value();
    Value kept = next.toMove() == board.toMove() ? after : after.opposite();
    return kept != Value.UNKNOWN && kept == judge.solve(board).value();
  }

  /** A player seeks the distance only once it has the value, so leaving it out only saves time. */
  private Solver<B, M> solver(Duration limit) {
    return Solver.builder(rules).timeLimit(limit).withoutDistance().build();
  }
}
