package example;

import dev.noughts.ai.Solver;
import dev.noughts.core.testing.Conformance;

public class Main {
  public static void main(String[] args) {
    var rules = new ConnectFour(5);
    Conformance.check(rules);
    System.out.println(Solver.of(rules).solve(rules.initialBoard()).value()); // DRAW
  }
}
