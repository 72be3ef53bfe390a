package dev.noughts.benchmarks;

import dev.noughts.core.Value;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Empty boards that take seconds, on one thread and on two. */
@State(Scope.Thread)
public class LongSolveBenchmark {
  /** The boards that fit in a small heap. */
  @State(Scope.Thread)
  public static class Searched {
    @Param({"MNK_4_8_4", "MNK_4_9_4", "NOTAKTO_5_BY_2"})
    public Problem problem = Problem.MNK_4_8_4;
  }

  @Param({"1", "2"})
  public int threads;

  @Benchmark
  public Value search(Searched searched) {
    return searched.problem.solve(searched.problem.rules, threads);
  }

  @Benchmark
  @Fork(jvmArgsAppend = "-Xmx10g")
  public Value sweepSixBySix() {
    return Problem.NOTAKTO_6.solve(Problem.NOTAKTO_6.rules, threads);
  }
}
