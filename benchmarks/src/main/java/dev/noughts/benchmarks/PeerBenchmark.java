package dev.noughts.benchmarks;

import dev.noughts.core.Value;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Against games-core. Each side makes a new search and an empty table inside the timed call. */
@State(Scope.Thread)
public class PeerBenchmark {
  @Param({"MNK_4_4_4", "NOTAKTO_4", "NOTAKTO_5"})
  public Problem problem = Problem.MNK_4_4_4;

  @Benchmark
  public Value noughts() {
    return problem.solve(problem.rules, 1);
  }

  @Benchmark
  public Value gamesCore() {
    // Smaller tables slow the peer down, and larger ones do not speed it up.
    return problem.check(
        switch (problem) {
          case MNK_4_4_4 -> GamesCorePeer.solve(new PeerBoard(4, false), 1024);
          case NOTAKTO_4 -> GamesCorePeer.solve(new PeerBoard(4, true), 1024);
          case NOTAKTO_5 -> GamesCorePeer.solve(new PeerBoard(5, true), 65_536);
          default -> throw new IllegalArgumentException("No peer for " + problem);
        });
  }
}
