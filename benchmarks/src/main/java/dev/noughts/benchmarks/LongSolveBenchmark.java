package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.core.Proof;
import dev.noughts.core.Value;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.TicTacToe;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Empty boards that take seconds, on one thread and on two. */
@State(Scope.Thread)
public class LongSolveBenchmark {
  /** The boards that are searched in the usual heap. */
  @State(Scope.Thread)
  public static class Searched {
    @Param({
      "MNK_4_8_4",
      "MNK_4_9_4",
      "MNK_7_8_5",
      "CONNECT_FOUR",
      "NOTAKTO_5_BY_2",
      "HEX_5",
      "BREAKTHROUGH_5"
    })
    public Problem problem = Problem.MNK_4_8_4;
  }

  /** How many threads a solve may use. */
  @State(Scope.Thread)
  public static class Threads {
    @Param({"1", "2"})
    public int count;
  }

  @Benchmark
  public Value search(Searched searched, Threads threads) {
    return searched.problem.solve(searched.problem.rules, threads.count);
  }

  @Benchmark
  public Value qubicOnTwoThreads() {
    return Problem.QUBIC.solve(Problem.QUBIC.rules, 2);
  }

  /** A position on which search alone takes minutes, so that the whole table of sums is needed. */
  @Benchmark
  public Value fiveHardBoards() {
    Notakto rules = Notakto.ofSize(4).withBoards(5);
    String empty = "..../..../..../....+";
    Notakto.Position board =
        rules.parseBoard(empty.repeat(3) + "..../...X/..../....+..../..../..X./....");
    Value value = Problem.solver(rules).build().solve(board).value();
    checkState(value != Value.UNKNOWN, "Not proved");
    return value;
  }

  @Benchmark
  @Fork(jvmArgsAppend = "-Xmx256m")
  public Value sweepSixBySix(Threads threads) {
    return Problem.NOTAKTO_6.solve(Problem.NOTAKTO_6.rules, threads.count);
  }

  /** The largest of the empty boards whose proofs take seconds, built and then checked. */
  @Benchmark
  public int proveAndCheckNotaktoFive() {
    Notakto rules = Notakto.ofSize(5);
    Proof<?, ?> proof = Problem.solver(rules).build().prove(rules.initialBoard(), Proof.MAX_LINES);
    checkState(proof.firstGap().isEmpty(), "The proof does not hold");
    return proof.moves().size();
  }

  @Benchmark
  @Fork(jvmArgsAppend = "-Xmx1g")
  public long censusFourByFour() {
    TicTacToe rules = TicTacToe.ofSize(4);
    long positions = Problem.solver(rules).build().census(rules.initialBoard()).positions();
    checkState(positions == 9_722_011, "%s positions", positions);
    return positions;
  }
}
