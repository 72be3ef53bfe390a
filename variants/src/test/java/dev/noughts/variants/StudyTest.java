package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Study;
import dev.noughts.ai.StudyReport;
import dev.noughts.core.ForwardingRules;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class StudyTest {
  /** Random players win 58.5% and 28.8% of Tic-Tac-Toe, and draw 12.7%, in 7.63 moves. */
  @Tag("slow")
  @Test
  void ticTacToeIsUnfairAtRandomAndDrawnAtBest() {
    StudyReport<Cell> report = Study.of(TicTacToe.ofSize(3)).withSeed(1).run(Duration.ofSeconds(2));
    assertEquals(Value.DRAW, report.value());
    assertEquals(Set.of(Value.DRAW), Set.copyOf(report.firstMoveValues().values()));
    StudyReport.SelfPlay random = report.players().get(0);
    assertEquals(
        0.6485, random.firstScore().mean(), random.firstScore().high() - random.firstScore().low());
    assertEquals(7.63, random.plies().mean(), random.plies().high() - random.plies().low());
    StudyReport.SelfPlay best = report.players().get(report.players().size() - 1);
    assertTrue(best.distinctGames() > 1);
    assertTrue(report.changesWithStrength(StudyReport.SelfPlay::drawRate));
  }

  @Test
  void aFaultInTheRulesEndsTheStudy() {
    var faulty =
        new ForwardingRules<>(TicTacToe.ofSize(3)) {
          @Override
          public int estimate(TicTacToe.Position board) {
            throw new ArithmeticException();
          }
        };
    assertThrows(ArithmeticException.class, () -> Study.of(faulty).run(Duration.ofMinutes(1)));
  }
}
