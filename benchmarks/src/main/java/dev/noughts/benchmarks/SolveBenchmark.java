package dev.noughts.benchmarks;

import dev.noughts.core.Value;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Empty boards proved from nothing, on one thread. */
@State(Scope.Thread)
public class SolveBenchmark {
  @Param({
    "MNK_5_5_4",
    "MNK_5_6_4",
    "MNK_6_6_4",
    "MNK_6_6_5",
    "MNK_7_7_5",
    "MNK_9_9_8",
    "PLAIN_CUBE",
    "PLAIN_HEX_4",
    "NOTAKTO_4_BY_5",
    "NOTAKTO_16"
  })
  public Problem problem = Problem.MNK_5_5_4;

  @Benchmark
  public Value solve() {
    return problem.solve(problem.rules, 1);
  }
}
