package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.testing.FaultyBreakthrough.Fault;
import example.games.Breakthrough;
import example.games.Kalah;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An estimate fails for its sign, and never for being weak. */
class EstimateChecksTest {
  private static final Breakthrough GAME = FaultyBreakthrough.GAME;

  /** Runs the statistical test alone, which is much quicker than the whole kit. */
  private static void checkSign(Rules<?, ?> rules) {
    new EstimateChecks<>(rules, 0, 15).run();
  }

  static List<Fault> faults() {
    return FaultyBreakthrough.estimates();
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("faults")
  void aWrongSignIsCaught(Fault fault) {
    String message =
        String.valueOf(
            assertThrows(
                    AssertionError.class, () -> new EstimateChecks<>(fault.rules(), 0, 50).run())
                .getMessage());
    assertTrue(message.contains(fault.complaint()), message);
  }

  @Test
  void theKitNamesTheSideThatHasTheWrongSign() {
    Kalah kalah = new Kalah(4, 3);
    assertCaught(
        "wrong sign when SECOND is to move",
        Tampered.withEstimate(
            kalah, b -> b.toMove() == Player.FIRST ? kalah.estimate(b) : -kalah.estimate(b)));
  }

  @Test
  void weakAndConstantEstimatesPass() {
    checkSign(Tampered.withEstimate(GAME, b -> -7));
    checkSign(Tampered.withEstimate(GAME, b -> (int) (FaultyBreakthrough.noise(b) % 100)));
    checkSign(Tampered.withEstimate(GAME, b -> GAME.legalMoves(b).size()));
  }

  @Test
  void theRightSignInMiserePlayIsTheOpposite() {
    Kalah kalah = new Kalah(4, 3);
    Rules<Kalah.Holes, Kalah.Pit> misere =
        new Tampered<>(kalah) {
          @Override
          public Optional<Outcome> outcome(Kalah.Holes board) {
            return kalah
                .outcome(board)
                .map(end -> end.winner().map(it -> Outcome.winFor(it.opponent())).orElse(end));
          }
        };
    checkSign(Tampered.withEstimate(misere, b -> -kalah.estimate(b)));
    assertThrows(
        AssertionError.class, () -> checkSign(Tampered.withEstimate(misere, kalah::estimate)));
  }
}
