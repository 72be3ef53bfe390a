package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.core.search.Oracle;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Rehooked;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What is known already, or by the game, is not lost to a limit or to a search that cannot end. */
@Timeout(60)
class KnowledgeTest {
  private static Rules<Subtraction.Heap, Subtraction.Take> withOracle(
      Subtraction game, Oracle<Subtraction.Heap> oracle) {
    return Rehooked.plain(game).withOracle(() -> Optional.of(oracle));
  }

  @Test
  @Tag("slow")
  void aWinTooFarOffToMeasureIsStillAWin() {
    Subtraction game = new Subtraction(2501, 3);
    assertEquals(
        "WIN [Take[stones=1]]",
        Solver.of(withOracle(game, game::value)).solve(game.initialBoard()).toString());
  }

  @Test
  void theOracleIsAskedAboutEveryMoveBeforeAnySearch() {
    Subtraction game = new Subtraction(5 * 501 + 500, 500);
    Oracle<Subtraction.Heap> losses =
        board -> game.value(board) == Value.LOSS ? Value.LOSS : Value.UNKNOWN;
    assertEquals(
        "WIN [Take[stones=500]]",
        Solver.builder(withOracle(game, losses))
            .nodeLimit(1)
            .build()
            .solve(game.initialBoard())
            .toString());
  }

  @Test
  void anOracleThatNeedsALongTurnOutlastsASearchThatRunsTooDeep() {
    Subtraction game = new Subtraction(2501, 3);
    Oracle<Subtraction.Heap> slow =
        new Oracle<>() {
          private boolean ready;

          @Override
          public Value value(Subtraction.Heap board) {
            return ready ? game.value(board) : Value.UNKNOWN;
          }

          @Override
          public void prepare(Subtraction.Heap board, Budget budget) {
            ready |= budget.affords(0, 1_000_000_000_000L);
          }
        };
    assertEquals(
        Value.WIN,
        Solver.builder(withOracle(game, slow))
            .withoutDistance()
            .build()
            .solve(game.initialBoard())
            .value());
  }

  @Test
  void aCallWithOtherLimitsSharesWhatIsProved() {
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    Solver<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> hasty =
        Solver.builder(rules).nodeLimit(1).build();
    assertEquals(Value.UNKNOWN, hasty.solve(rules.initialBoard()).value());
    assertEquals(Value.WIN, hasty.withNodeLimit(10_000_000).solve(rules.initialBoard()).value());
    assertEquals(Value.WIN, hasty.solve(rules.initialBoard()).value());
    assertEquals(
        Value.WIN, hasty.withTimeLimit(Duration.ofNanos(1)).solve(rules.initialBoard()).value());
  }
}
