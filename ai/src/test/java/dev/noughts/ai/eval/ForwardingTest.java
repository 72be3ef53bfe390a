package dev.noughts.ai.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.ForwardingRules;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.testing.ForwardingChecks;
import dev.noughts.testing.SolverChecks;
import example.games.Hex;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ForwardingTest {
  @Test
  void theBasesForwardEveryMethod() throws ReflectiveOperationException {
    ForwardingChecks.<Rules<Board, Move>>assertForwardsAll(
        Rules.class, it -> new ForwardingRules<>(it) {});
    ForwardingChecks.<NotatedRules<Board, Move>>assertForwardsAll(
        NotatedRules.class, it -> new ForwardingRules.Notated<>(it) {});
    ForwardingChecks.<Cursor<Board, Move>>assertForwardsAll(
        Cursor.class, it -> new ForwardingCursor<>(it) {});
  }

  /**
   * Hex's cursor and symmetry know nothing of this rule, and would prove the first player's win.
   */
  @Test
  void aHouseRuleKeepsTheLookButNoKnowledgeOfTheOriginalGame() {
    Hex hex = new Hex(3);
    NotatedRules<Hex.Stones, Hex.Cell> onlyTheFirstTwo =
        new ForwardingRules.Notated<>(hex) {
          @Override
          public List<Hex.Cell> legalMoves(Hex.Stones board) {
            return super.legalMoves(board).stream()
                .sorted(Comparator.comparing(this::formatMove))
                .limit(2)
                .toList();
          }
        };
    Hex.Stones start = hex.initialBoard();
    assertEquals(Optional.empty(), onlyTheFirstTwo.newCursor());
    assertEquals(
        2,
        onlyTheFirstTwo.grid(start).orElseThrow().panels().get(0).squares().stream()
            .filter(it -> it.move().isPresent())
            .count());
    SolverChecks.assertAgrees(onlyTheFirstTwo, Solver.of(onlyTheFirstTwo), start);
  }
}
