package dev.noughts.ai;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * One run of a {@link Study}. One thread first tries the proof, and all then play the pairing that
 * has had the least time.
 */
final class StudyRun<B extends Board, M extends Move> {
  private static final List<Level> LEVELS =
      List.of(Level.RANDOM, Level.of(6), Level.of(8), Level.MEDIUM, Level.BEST);

  /**
   * Strong players would repeat one game, so their first moves are random among those not proved
   * worse than another.
   */
  private static final int VARIED_PLIES = 2;

  private static final int GAMES_WANTED_OF_BEST = 250;
  private static final int GAMES_TO_GAUGE_LENGTH = 10;

  private final Rules<B, M> rules;
  private final Duration time;
  private final int threads;
  private final long seed;
  private final long deadline;
  private final Solver<B, M> solver;

  private final List<StudySample<B, M>> selfPlay = new ArrayList<>();
  private final List<StudySample<B, M>> steps = new ArrayList<>();
  private final StudySample<B, M> firstMoves = new StudySample<>(Level.MEDIUM, Level.MEDIUM);
  private final List<StudySample<B, M>> all = new ArrayList<>();
  private final Map<B, List<M>> soundMoves = new ConcurrentHashMap<>();
  private final Duration moveTime;
  private final Map<M, Value> firstMoveValues = new LinkedHashMap<>();
  private Value value = Value.UNKNOWN;

  StudyRun(Rules<B, M> rules, Solver<B, M> solver, Duration time, int threads, long seed) {
    deadline = System.nanoTime() + time.toNanos();
    this.rules = rules;
    this.time = time;
    this.threads = threads;
    this.seed = seed;
    this.solver = solver;
    LEVELS.forEach(level -> selfPlay.add(new StudySample<>(level, level)));
    IntStream.range(1, LEVELS.size())
        .forEach(i -> steps.add(new StudySample<>(LEVELS.get(i), LEVELS.get(i - 1))));
    Iterables.addAll(all, Iterables.concat(selfPlay, steps, List.of(firstMoves)));
    rules
        .legalMoves(rules.initialBoard())
        .forEach(move -> firstMoveValues.put(move, Value.UNKNOWN));
    double nanos = (double) time.toNanos() * threads / GAMES_WANTED_OF_BEST / usualPlies();
    moveTime = Duration.ofMillis(Longs.constrainToRange((long) (nanos / 1e6), 2, 1000));
  }

  private double usualPlies() {
    Random random = new Random(seed);
    int plies = 0;
    for (int game = 0; game < GAMES_TO_GAUGE_LENGTH; game++) {
      Game<B, M> end =
          playOut(Game.start(rules), it -> anyOf(rules.legalMoves(it.board()), random));
      plies += Math.max(1, end.moves().size());
    }
    return (double) plies / GAMES_TO_GAUGE_LENGTH;
  }

  StudyReport<M> run(IntConsumer listener) {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            threads,
            new ThreadFactoryBuilder().setNameFormat("noughts-study").setDaemon(true).build());
    List<Future<?>> tasks = new ArrayList<>(List.of(pool.submit(this::prove)));
    IntStream.range(0, threads).forEach(unused -> tasks.add(pool.submit(this::sample)));
    pool.shutdown();
    try {
      while (isTime()
          && !pool.awaitTermination(
              Math.min(100_000_000, deadline - System.nanoTime()), TimeUnit.NANOSECONDS)) {
        listener.accept(all.stream().mapToInt(it -> it.results().games()).sum());
        tasks.stream().filter(Future::isDone).forEach(StudyRun::passOnFault);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      pool.shutdownNow();
      Uninterruptibles.awaitTerminationUninterruptibly(pool);
    }
    tasks.stream().filter(Future::isDone).forEach(StudyRun::passOnFault);
    return report();
  }

  private static void passOnFault(Future<?> finished) {
    try {
      Futures.getDone(finished);
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  private boolean isTime() {
    return deadline - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted();
  }

  /** The value comes first, and the values of the first moves get what it leaves. */
  private void prove() {
    B start = rules.initialBoard();
    Duration allowed = time.dividedBy(threads == 1 ? 3 : 2).plusNanos(1);
    Solution<M> solution =
        solver.withTimeLimit(allowed.multipliedBy(3).dividedBy(4).plusNanos(1)).solve(start);
    Duration left = Comparators.max(allowed.minus(solution.elapsed()), Duration.ofMillis(1));
    Analysis<M> analysis = solver.withTimeLimit(left).analyze(start);
    Value forMover =
        solution.value() == Value.UNKNOWN ? analysis.solution().value() : solution.value();
    value = start.toMove() == Player.FIRST ? forMover : forMover.opposite();
    analysis.moves().forEach((move, found) -> firstMoveValues.put(move, found.value()));
    soundMoves.put(start, soundMovesOf(analysis));
  }

  private void sample() {
    while (isTime()) {
      Optional<StudySample<B, M>> next =
          all.stream()
              .filter(StudySample::wantsMore)
              .min(Comparator.comparingDouble(StudySample::effort));
      if (next.isEmpty()) {
        return;
      }
      play(next.get(), next.get().start());
    }
  }

  private void play(StudySample<B, M> sample, int number) {
    long before = System.nanoTime();
    Random random =
        new Random(
            new SplittableRandom(
                    seed * 1_000_003 + (long) number * all.size() + all.indexOf(sample))
                .nextLong());
    Player seat = sample.one == sample.other || number % 2 == 0 ? Player.FIRST : Player.SECOND;
    Strategy<B, M> one = player(sample.one, random.nextLong());
    Strategy<B, M> other = player(sample.other, random.nextLong());
    Game<B, M> game = Game.start(rules);
    if (sample == firstMoves) {
      List<M> moves = rules.legalMoves(game.board());
      game = game.play(moves.get(number % moves.size()));
    } else if (sample.other.compareTo(Level.MEDIUM) >= 0) {
      for (int ply = 0; ply < VARIED_PLIES && game.outcome().isEmpty(); ply++) {
        game = game.play(anyOf(soundMovesIn(game.board()), random));
      }
    }
    int given = game.moves().size();
    game = playOut(game, it -> (it.board().toMove() == seat ? one : other).chooseInGame(it));
    if (isTime()) {
      sample.add(game, seat, given, System.nanoTime() - before);
    }
  }

  private Strategy<B, M> player(Level level, long playersSeed) {
    return level.strategy(
        level == Level.BEST ? solver.withTimeLimit(moveTime) : solver, playersSeed);
  }

  private Game<B, M> playOut(Game<B, M> start, Function<Game<B, M>, M> chooser) {
    Game<B, M> game = start;
    for (int ply = 0; ply < EndlessPlay.MAX_PLIES && game.outcome().isEmpty() && isTime(); ply++) {
      game = game.play(chooser.apply(game));
    }
    return game;
  }

  private List<M> soundMovesIn(B board) {
    if (!soundMoves.containsKey(board)) {
      soundMoves.putIfAbsent(
          board, soundMovesOf(solver.withTimeLimit(moveTime.multipliedBy(4)).analyze(board)));
    }
    return requireNonNull(soundMoves.get(board));
  }

  /** Returns the moves that keep a proved value, or else those that are not proved to lose. */
  private List<M> soundMovesOf(Analysis<M> analysis) {
    Value best = analysis.solution().value();
    Set<M> sound =
        Maps.filterValues(
                analysis.moves(),
                it -> best == Value.UNKNOWN ? it.value() != Value.LOSS : it.value() == best)
            .keySet();
    return List.copyOf(sound.isEmpty() ? analysis.moves().keySet() : sound);
  }

  private static <M> M anyOf(List<M> moves, Random random) {
    return moves.get(random.nextInt(moves.size()));
  }

  private StudyReport<M> report() {
    return new StudyReport<>(
        value,
        ImmutableMap.copyOf(firstMoveValues),
        moveTime,
        selfPlay.stream().map(StudySample::asSelfPlay).toList(),
        steps.stream().map(it -> new StudyReport.Step(it.one, it.other, it.results())).toList(),
        Maps.toMap(firstMoveValues.keySet(), firstMoves::resultsAfter),
        StudySample.neverChosen(selfPlay.subList(LEVELS.size() - 2, LEVELS.size())));
  }
}
