package dev.noughts.benchmarks;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Theorem;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What each technique buys: a problem with one thing switched off, or with nothing. */
@State(Scope.Thread)
public class TechniqueBenchmark {
  @Param({
    "MNK_4_7_4:NOTHING",
    "MNK_4_7_4:MEMORY",
    "MNK_4_7_4:SYMMETRY",
    "MNK_4_7_4:THREAT_SPACE_SEARCH",
    "MNK_4_7_4:PAIRING",
    "MNK_4_7_4:DOMINATION",
    "MNK_4_7_4:POTENTIAL",
    "MNK_7_7_5:NOTHING",
    "MNK_7_7_5:SYMMETRY",
    "MNK_7_7_5:DOMINATION",
    "NOTAKTO_4:NOTHING",
    "NOTAKTO_4:ORACLE",
    "NOTAKTO_3_BY_4:NOTHING",
    "NOTAKTO_3_BY_4:SUMS"
  })
  public String without = "";

  private Problem problem = Problem.MNK_3_3_3;
  private Rules<?, ?> rules = problem.rules;
  private long memory = Long.MAX_VALUE;

  @Setup
  public void switchOff() {
    List<String> names = Splitter.on(':').splitToList(without);
    problem = Problem.valueOf(names.get(0));
    String off = names.get(1);
    memory = off.equals("MEMORY") ? 0 : Long.MAX_VALUE;
    if (problem.rules instanceof Notakto) {
      rules = off.equals("NOTHING") ? problem.rules : Stripped.toSearch(problem.rules);
    } else {
      Box box = problem == Problem.MNK_4_7_4 ? Box.rectangle(4, 7, 4) : Box.rectangle(7, 7, 5);
      Set<Theorem> theorems =
          Sets.filter(EnumSet.allOf(Theorem.class), it -> !it.name().equals(off));
      rules = Stripped.ticTacToe(box, theorems, /* symmetry= */ !off.equals("SYMMETRY"));
    }
  }

  @Benchmark
  public Value solve() {
    return problem.check(solve(rules));
  }

  private <B extends Board, M extends Move> Value solve(Rules<B, M> by) {
    return Problem.solver(by).memoryLimit(memory).build().solve(by.initialBoard()).value();
  }
}
