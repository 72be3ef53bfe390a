package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Value;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Notakto;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Random Notakto positions, each solved as the command line does by a solver that knows nothing.
 */
@State(Scope.Thread)
@Fork(jvmArgsAppend = "-Xmx512m")
public class AnyPositionBenchmark {
  /** The size, the boards, and the most marks on them. */
  @Param({"3,32,64", "4,4,16", "6,1,12"})
  public String game = "";

  private final List<Notakto.Position> positions = new ArrayList<>();
  private Notakto rules = Notakto.ofSize(1);
  private int next;

  @Setup
  public void deal() {
    List<Integer> numbers = Splitter.on(',').splitToStream(game).map(Integer::valueOf).toList();
    rules = Notakto.ofSize(numbers.get(0)).withBoards(numbers.get(1));
    Strategy<Notakto.Position, Cell> random = Level.RANDOM.strategy(rules, 1);
    while (positions.size() < 1000) {
      Notakto.Position board = rules.initialBoard();
      for (int marks = 0; marks <= numbers.get(2) && rules.outcome(board).isEmpty(); marks++) {
        positions.add(board);
        board = rules.apply(board, random.choose(board));
      }
    }
    Collections.shuffle(positions, new Random(1));
  }

  @Benchmark
  public Value solve() {
    Value value = Solver.of(rules).solve(positions.get(next++ % positions.size())).value();
    checkState(value == Value.WIN || value == Value.LOSS, "Not proved");
    return value;
  }
}
