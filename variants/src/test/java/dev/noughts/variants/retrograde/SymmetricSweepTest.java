package dev.noughts.variants.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.Value;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SymmetricSweepTest {
  private static final PlainMinimax<Notakto.Position, Cell> FOUR_BY_FOUR =
      new PlainMinimax<>(Notakto.ofSize(4));

  private static Sweep fresh(int size) {
    Box box = Box.rectangle(size, size, size);
    return new SymmetricSweep(new SymmetricTable(box, box.lines(), SymmetricTable.CHUNK_WORDS));
  }

  private static CellSet marks(Notakto.Position board, int size) {
    return CellSet.of(
        size * size, cell -> board.isMarked(Cell.of(cell / size + 1, cell % size + 1)));
  }

  @Property(seed = "1", tries = 40)
  void itAgreesWithMinimax(@ForAll long seed) {
    Notakto.Position board = RandomPlay.until(Notakto.ofSize(4), 7 + Math.floorMod(seed, 7), seed);
    Sweep sweep = fresh(4);
    sweep.fill(marks(board, 4), new Tasks(Integer.MAX_VALUE));
    assertEquals(FOUR_BY_FOUR.of(board).value(), sweep.value(marks(board, 4)));
  }

  @Test
  void cutShortItClaimsNothingAndThenGoesOnToAgreeWithThePlainSweep() {
    LineSet lines = Box.rectangle(5, 5, 5).lines();
    Sweep sweep = fresh(5);
    assertThrows(CancellationException.class, () -> sweep.fill(lines.noCells(), new Tasks(50)));
    assertEquals(Value.UNKNOWN, sweep.value(lines.noCells()));
    assertTrue(sweep.nodesLeft(lines.noCells()) < sweep.nodes() / 2);
    sweep.fill(lines.noCells(), new Tasks(40));
    assertAgreesFrom(lines.noCells(), lines, sweep::value);
  }

  @Test
  void sixBySixIsWonInSixtyFourMegabytesAndThenKnownThroughout() {
    Notakto rules = Notakto.ofSize(6);
    Solver<Notakto.Position, Cell> solver =
        Solver.builder(rules).memoryLimit(64 << 20).threads(2).withoutDistance().build();
    assertEquals(Value.WIN, solver.solve(rules.initialBoard()).value());
    Solver<Notakto.Position, Cell> recall = solver.withNodeLimit(1);
    assertAgreesFrom(
        marks(RandomPlay.until(rules, 26, 1), 6),
        Box.rectangle(6, 6, 6).lines(),
        marks -> {
          Notakto.Position board = rules.initialBoard();
          for (int cell = marks.next(0); cell >= 0; cell = marks.next(cell + 1)) {
            board = rules.apply(board, Cell.of(cell / 6 + 1, cell % 6 + 1));
          }
          return recall.solve(board).value();
        });
  }

  private static void assertAgreesFrom(
      CellSet start, LineSet lines, Function<CellSet, Value> values) {
    Sweep plain = new PlainSweep(new ReducedBoard(lines, start));
    plain.fill(start, new Tasks(Integer.MAX_VALUE));
    Random random = new Random(1);
    for (int game = 0; game < 20; game++) {
      for (CellSet marks = start;
          lines.linesIn(marks).isEmpty();
          marks = marks.with(random.nextInt(lines.cells))) {
        assertEquals(plain.value(marks), values.apply(marks));
      }
    }
  }
}
