package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.noughts.ai.Solver;
import dev.noughts.core.Value;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QubicTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 6, 7})
  void aCubeHasItsNumberOfLines(int size) {
    int around = size + 2;
    assertEquals(
        (around * around * around - size * size * size) / 2, Qubic.ofSize(size).lines.lines.length);
  }

  @Test
  void largeAndMisereCubesPassTheKit() {
    Conformance.check(Qubic.ofSize(5), 1, 2);
    Conformance.check(Qubic.ofSize(3).misere(), 1, 5);
    assertNotEquals(Qubic.ofSize(4), Qubic.ofSize(4).misere());
    assertThrows(IllegalArgumentException.class, () -> Qubic.ofSize(8));
  }

  @Test
  @Tag("slow")
  void theFirstPlayerWinsTheSmallMisereCube() {
    Qubic rules = Qubic.ofSize(3).misere();
    var solver = Solver.builder(rules).nodeLimit(5_000_000).threads(1).build();
    assertEquals(Value.WIN, solver.solve(rules.initialBoard()).value());
  }

  @Property(seed = "1", tries = 10)
  void misereEndingsAgreeWithMinimax(@ForAll long seed) {
    Qubic rules = Qubic.ofSize(3).misere();
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 11, seed));
  }
}
