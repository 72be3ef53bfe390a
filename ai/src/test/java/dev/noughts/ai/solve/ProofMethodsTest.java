package dev.noughts.ai.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.dfpn.MoveFilter;
import dev.noughts.ai.dfpn.ProofNumberSearch;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.testing.SolverChecks;
import example.games.Hex;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

class ProofMethodsTest {
  @Property(seed = "1", tries = 20)
  void eachMethodAgreesWithMinimaxOnPlainRules(@ForAll long seed, @ForAll boolean misere) {
    assertEachAgrees(seed, misere, /* tiny= */ false);
  }

  @Property(seed = "1", tries = 40)
  @Tag("slow")
  void eachAgreesEvenWithAlmostNoMemory(
      @ForAll long seed, @ForAll boolean misere, @ForAll boolean tiny) {
    assertEachAgrees(seed, misere, tiny);
  }

  private static void assertEachAgrees(long seed, boolean misere, boolean tiny) {
    long bytes = tiny ? 3000 : Limits.NONE;
    DotsAndBoxes boxes = new DotsAndBoxes(2, 2);
    ProofChecks.assertEachMethodAgrees(boxes, RandomPlay.until(boxes, tiny ? 5 : 8, seed), bytes);
    Nim nim = new Nim(misere, new Random(seed).ints(3, 0, 4).boxed().toList());
    ProofChecks.assertEachMethodAgrees(nim, nim.initialBoard(), bytes);
  }

  /** One solver serves all the positions, so that it soon stops trusting the order of the moves. */
  @Property(seed = "3", tries = 6)
  void aLearntOrderOfMovesAgreesWithMinimax(@ForAll long seed, @ForAll boolean cursor) {
    Hex hex = new Hex(4);
    Rules<Hex.Stones, Hex.Cell> rules = cursor ? hex : Rehooked.plain(hex).withEstimate();
    Solver<Hex.Stones, Hex.Cell> solver = Solver.of(rules);
    assertEquals(Value.UNKNOWN, solver.withNodeLimit(3000).solve(hex.initialBoard()).value());
    SolverChecks.assertAgrees(rules, solver, RandomPlay.until(hex, 8, seed));
  }

  @Test
  void aLearntOrderOfMovesSolvesPlainHexInAFifthOfTheNodes() {
    Rules<Hex.Stones, Hex.Cell> rules = Rehooked.plain(new Hex(4));
    Solution<Hex.Cell> solution =
        Solver.builder(rules).withoutDistance().build().solve(rules.initialBoard());
    assertEquals(Value.WIN, solution.value());
    assertTrue(
        solution.nodes() < 342_000, solution.nodes() + " nodes, of 1,711,555 in the rules' order");
  }

  @Property(seed = "2", tries = 30)
  void searchesThatShareATableAgreeWithMinimax(@ForAll long seed, @ForAll boolean proofNumbers) {
    List<Integer> heaps = new Random(seed).ints(5, 1, 6).boxed().toList();
    Nim nim = new Nim(true, heaps);
    boolean wins = new PlainMinimax<>(nim).of(nim.initialBoard()).value() == Value.WIN;
    Table table = new Table(new Memory(10_000_000));
    BusyPositions busy = new BusyPositions();
    Search.Factory numbers =
        ProofNumberSearch.factory(MoveFilter.ALL_MOVES, table, new Table(new Memory(10_000_000)));
    Team.runAll(
        ProofChecks.unlimited(),
        3,
        counter -> {
          Search search =
              proofNumbers
                  ? numbers.on(EvaluatedCursor.of(new HeapCursor(heaps)), busy)
                  : new AlphaBeta(
                      EvaluatedCursor.of(new HeapCursor(heaps)),
                      table,
                      Scale.DISTANCE,
                      (seed & 1) == 0,
                      busy);
          assertEquals(Answer.of(wins), search.answer(Player.FIRST, Cursor.UNLIMITED, counter));
        });
  }

  /**
   * Misère Nim with an exact key, which threads can share. A move is 8 times the heap, plus the
   * stones.
   */
  private static final class HeapCursor implements Cursor<Nim.Heaps, Nim.Take> {
    private int heaps;
    private Player toMove = Player.FIRST;

    HeapCursor(List<Integer> sizes) {
      sizes.forEach(size -> heaps = 8 * heaps + size);
    }

    @Override
    public void moveTo(Nim.Heaps board) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Nim.Take decode(int move) {
      return new Nim.Take(move / 8, move % 8);
    }

    @Override
    public Player toMove() {
      return toMove;
    }

    @Override
    public Outcome outcome() {
      return heaps == 0 ? Outcome.winFor(toMove) : null;
    }

    @Override
    public void key(Key into) {
      into.set(heaps, 0);
    }

    @Override
    public void legalMoves(MoveList into) {
      IntStream.range(0, 40)
          .filter(move -> move % 8 > 0 && move % 8 <= (heaps >> (move / 8 * 3)) % 8)
          .forEach(into::add);
    }

    @Override
    public void play(int move) {
      heaps -= (move % 8) << (move / 8 * 3);
      toMove = toMove.opponent();
    }

    @Override
    public void undo(int move) {
      heaps += (move % 8) << (move / 8 * 3);
      toMove = toMove.opponent();
    }
  }
}
