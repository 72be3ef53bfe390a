package dev.noughts.cli.session;

import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Analysis;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Settings;
import dev.noughts.testing.NimVariant;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SessionTest {
  private final Session<?, ?> session =
      new Session<>(
          GameRecord.start(Settings.of(new NimVariant())),
          new Computer(Duration.ofMillis(50), 1),
          new Saver());

  private Analysis<?> analysis() {
    return session.analysis(progress -> {});
  }

  @Test
  void anAnalysisIsKeptUntilTheGameChanges() {
    Analysis<?> first = analysis();
    assertSame(first, analysis());
    playFirstMove(session);
    assertNotSame(first, analysis());
  }

  @Test
  void anAnalysisThatWasCutShortIsMadeAgain() {
    Thread.currentThread().interrupt();
    Analysis<?> hurried = analysis();
    assertTrue(Thread.interrupted());
    assertNotSame(hurried, analysis());
  }

  private static <B extends Board, M extends Move> void playFirstMove(Session<B, M> session) {
    session.play(session.rules().legalMoves(session.board()).get(0));
  }
}
