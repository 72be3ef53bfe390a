package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.Solution;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * One search cut off at two lengths, with a table of fixed size: the bytes must not grow with it.
 */
@State(Scope.Thread)
public class AllocationBenchmark {
  private final TicTacToe rules = TicTacToe.of(4, 9, 4);

  @Param({"100000", "300000"})
  public int nodes;

  @Benchmark
  public long search() {
    Solution<Cell> solution =
        Problem.solver(rules)
            .memoryLimit(100_000)
            .nodeLimit(nodes)
            .build()
            .solve(rules.initialBoard());
    checkState(solution.nodes() > nodes / 2, "The search ended early");
    return solution.nodes();
  }
}
