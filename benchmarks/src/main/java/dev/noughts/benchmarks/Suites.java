package dev.noughts.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import dev.noughts.benchmarks.matches.BookGames;
import dev.noughts.benchmarks.matches.Ladder;
import dev.noughts.benchmarks.matches.Matches;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.testing.Rehooked;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Qubic;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one suite of the benchmarks and prints its tables. */
public final class Suites {
  private Suites() {}

  public static void main(String[] args) throws RunnerException, IOException, InterruptedException {
    switch (args.length == 0 ? "compare" : args[0] + "/" + (args.length - 1)) {
      case "connect-four/2", "connect-four/3" ->
          ConnectFourSet.read(Path.of(args[1]), Integer.parseInt(args[2]))
              .run(Stream.of(args).skip(3).map(Path::of).findFirst());
      case "gomoku/2" ->
          ProofSets.gomoku(Path.of(args[1]), Duration.ofMillis(Long.parseLong(args[2])));
      case "qubic/1" -> ProofSets.qubic(Path.of(args[1]));
      case "othello/2" -> OthelloEndings.solve(Path.of(args[1]), Integer.parseInt(args[2]));
      case "alpha-beta/2", "alpha-beta/3" -> matches(args, 3).againstAlphaBeta();
      case "uct/2", "uct/3" -> matches(args, 3).againstUct();
      case "trained/3", "trained/4" ->
          matches(args, 4).afterTraining(Duration.ofSeconds(Long.parseLong(args[3])));
      case "fairy-stockfish/3" -> matches(args, 4).againstFairyStockfish(Path.of(args[3]));
      case "mohex/4" -> matches(args, 5).againstMoHex(Path.of(args[3]), Path.of(args[4]));
      case "levels/3", "levels/4" ->
          Ladder.run(
              Integer.parseInt(args[1]),
              Duration.ofSeconds(Long.parseLong(args[2])),
              Path.of(args[3]),
              names(args, 4),
              System.out::println);
      case "book/3" ->
          new BookGames<>(
                  bookGame(args[1]),
                  Duration.ofMillis(Long.parseLong(args[3])),
                  System.out::println)
              .play(
                  Integer.parseInt(args[2]),
                  args[1].equals("gomoku") ? List.of(Player.FIRST) : List.of(Player.values()));
      case "crowd/3" ->
          Crowd.run(
              Integer.parseInt(args[1]),
              Duration.ofMillis(Long.parseLong(args[2])),
              Duration.ofSeconds(Long.parseLong(args[3])));
      case "network/0" -> NetworkSpeed.run();
      case "account/2" -> account(args[1], Duration.ofMillis(Long.parseLong(args[2])));
      case "compare", "compare/0" -> compare();
      case "techniques/0" ->
          printTimes(
              run(warm(TechniqueBenchmark.class, MoveGenerationBenchmark.class), Mode.AverageTime));
      case "long/0" -> printTimes(run(once(LongSolveBenchmark.class), Mode.SingleShotTime));
      case "smoke/0" ->
          printTimes(
              run(
                  once().exclude(LongSolveBenchmark.class.getName()).forks(0),
                  Mode.SingleShotTime));
      default -> {
        System.err.println(
            """
            Usage: benchmarks/run [compare|techniques|long|network|smoke]
                   benchmarks/run connect-four FILE COUNT [PEER]
                   benchmarks/run gomoku FILE MILLISECONDS
                   benchmarks/run qubic FILE
                   benchmarks/run othello FILE COUNT
                   benchmarks/run alpha-beta|uct GAMES MILLISECONDS [GAME,...]
                   benchmarks/run trained GAMES MILLISECONDS TRAINING_SECONDS [GAME,...]
                   benchmarks/run fairy-stockfish GAMES MILLISECONDS PEER
                   benchmarks/run mohex GAMES MILLISECONDS PEER MODEL
                   benchmarks/run levels GAMES SECONDS PLOT.svg [GAME,...]
                   benchmarks/run book connect-four|qubic|gomoku GAMES MILLISECONDS
                   benchmarks/run crowd GAMES MILLISECONDS SECONDS
                   benchmarks/run account GAME|PROBLEM MILLISECONDS\
            """);
        System.exit(2);
      }
    }
  }

  private static List<String> names(String[] args, int index) {
    return args.length > index ? Splitter.on(',').splitToList(args[index]) : List.of();
  }

  private static Matches matches(String[] args, int indexOfNames) {
    return new Matches(
        Integer.parseInt(args[1]),
        Duration.ofMillis(Long.parseLong(args[2])),
        names(args, indexOfNames),
        System.out::println);
  }

  private static NotatedRules<?, ?> bookGame(String name) {
    return switch (name) {
      case "connect-four" -> ConnectFour.of(6, 7);
      case "qubic" -> Qubic.ofSize(4);
      case "gomoku" -> Gomoku.ofSize(15);
      default -> throw new IllegalArgumentException("No book ships with " + name);
    };
  }

  /** Plays an example game from its plain rules and estimate, or solves a {@link Problem}. */
  private static void account(String name, Duration time) {
    Rules<?, ?> game = Matches.exampleGames().get(name);
    System.out.println(
        game != null
            ? new Account<>(Rehooked.plain(game).withEstimate()).play(time)
            : new Account<>(Problem.valueOf(name).rules).solve(time));
  }

  private static void compare() throws RunnerException {
    printRatios(run(warm(PeerBenchmark.class, PlainRulesBenchmark.class), Mode.AverageTime));
    printTimes(run(warm(SolveBenchmark.class), Mode.AverageTime));
    System.out.println("\nAny position, ms: median, 99th percentile, slowest");
    for (RunResult result :
        run(warm(AnyPositionBenchmark.class).measurementIterations(8), Mode.SampleTime)) {
      var times = result.getPrimaryResult().getStatistics();
      print(
          "%-50s %10.2f %10.2f %10.2f",
          name(result), times.getPercentile(50), times.getPercentile(99), times.getMax());
    }
    System.out.println("\nBytes allocated by a whole search");
    for (RunResult result :
        run(warm(AllocationBenchmark.class).addProfiler(GCProfiler.class), Mode.AverageTime)) {
      print(
          "%-50s %,10.0f",
          name(result),
          requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
    }
  }

  private static void printRatios(Collection<RunResult> results) {
    Map<String, RunResult> byName = Maps.uniqueIndex(results, Suites::name);
    print("%n%-50s %20s %20s %8s", "Against the peers", "peer ms", "Noughts ms", "ratio");
    byName.forEach(
        (name, ours) -> {
          RunResult peer = requireNonNull(byName.get(name.replaceFirst("\\.\\w+", ".peer")));
          if (!ours.equals(peer)) {
            print(
                "%-50s %20s %20s %7.1fx",
                name, withError(peer), withError(ours), millis(peer) / millis(ours));
          }
        });
  }

  /** Returns the mean and the half-width of its 99.9% confidence interval, if it has one. */
  private static String withError(RunResult result) {
    double error = result.getPrimaryResult().getScoreError();
    return String.format(Locale.ROOT, "%.3f", millis(result))
        + (Double.isNaN(error) ? "" : String.format(Locale.ROOT, " +- %.3f", error));
  }

  static double seconds(Stopwatch watch) {
    return watch.elapsed().toNanos() / 1e9;
  }

  private static void printTimes(Collection<RunResult> results) {
    print("%n%-50s %24s %10s %10s", "Time, ms", "mean", "fastest", "slowest");
    for (RunResult result : results) {
      var times = result.getPrimaryResult().getStatistics();
      print(
          "%-50s %24s %10.2f %10.2f",
          name(result), withError(result), times.getMin(), times.getMax());
    }
  }

  private static ChainedOptionsBuilder warm(Class<?>... benchmarks) {
    return once(benchmarks)
        .forks(2)
        .warmupIterations(3)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(4)
        .measurementTime(TimeValue.seconds(1));
  }

  private static ChainedOptionsBuilder once(Class<?>... benchmarks) {
    ChainedOptionsBuilder options = new OptionsBuilder();
    Stream.of(benchmarks).forEach(benchmark -> options.include(benchmark.getName()));
    return options
        .forks(1)
        .jvmArgs("-Xmx2g", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseTransparentHugePages")
        .warmupIterations(0)
        .measurementIterations(1)
        .timeUnit(TimeUnit.MILLISECONDS)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static Collection<RunResult> run(ChainedOptionsBuilder options, Mode mode)
      throws RunnerException {
    return new Runner(options.mode(mode).build()).run();
  }

  private static String name(RunResult result) {
    var params = result.getParams();
    return params.getBenchmark().replaceFirst(".*\\.(\\w+)Benchmark", "$1")
        + params.getParamsKeys().stream().map(key -> " " + params.getParam(key)).collect(joining());
  }

  private static double millis(RunResult result) {
    return result.getPrimaryResult().getScore();
  }

  @SuppressWarnings("AnnotateFormatMethod") // Not worth a dependency.
  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
