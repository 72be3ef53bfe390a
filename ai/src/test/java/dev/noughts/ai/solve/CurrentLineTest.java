package dev.noughts.ai.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.testing.ProofChecks;
import example.games.Breakthrough;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CurrentLineTest {
  @Test
  void theGuessAtAProofsProgressFollowsItsNodes() {
    assertFollowsTheNodes(new Breakthrough(5, 4));
  }

  private static <B extends Board, M extends Move> void assertFollowsTheNodes(
      Rules<B, M> lostGame) {
    Cursor<B, M> cursor = lostGame.newCursor().orElseThrow();
    cursor.moveTo(lostGame.initialBoard());
    AlphaBeta search =
        new AlphaBeta(
            EvaluatedCursor.of(cursor),
            new Table(new Memory(Tenant.SHARED_BYTES)),
            Scale.DISTANCE,
            false,
            null);
    var meter = ProofChecks.unlimited();
    List<double[]> readings = new ArrayList<>();
    search
        .currentLine()
        .tell(
            new CurrentLine.Observer() {
              @Override
              public boolean wantsProgress() {
                return true;
              }

              @Override
              public void onLine(List<Move> moves, double fraction) {
                readings.add(new double[] {(double) meter.nodes(), fraction});
              }
            });
    assertEquals(Answer.NO, search.answer(cursor.toMove(), Cursor.UNLIMITED, meter.counter()));
    double error =
        readings.stream()
            .mapToDouble(it -> Math.abs(it[1] - it[0] / (double) meter.nodes()))
            .average()
            .orElseThrow();
    assertTrue(error < 0.2, "The guess is off by " + error + " on average");
  }
}
