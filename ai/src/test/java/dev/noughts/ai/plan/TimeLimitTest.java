package dev.noughts.ai.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Ticker;
import dev.noughts.ai.Subtraction;
import dev.noughts.ai.count.Totals;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.GameEstimate;
import dev.noughts.ai.eval.TraitSampler;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Options;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.testing.DotsAndBoxes;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Time limits, by a clock that moves a microsecond whenever the game makes a move. */
@Timeout(60)
class TimeLimitTest {
  private static final class Timed<B extends Board, M extends Move> extends Ticker
      implements Rules<B, M> {
    private final Rules<B, M> rules;
    private long micros;
    private long microsPerEstimate;

    Timed(Rules<B, M> rules) {
      this.rules = rules;
    }

    @Override
    public long read() {
      return 1000 * micros;
    }

    @Override
    public B apply(B board, M move) {
      micros++;
      return rules.apply(board, move);
    }

    @Override
    public int estimate(B board) {
      micros += microsPerEstimate;
      return 0;
    }

    @Override
    public B initialBoard() {
      return rules.initialBoard();
    }

    @Override
    public List<M> legalMoves(B board) {
      return rules.legalMoves(board);
    }

    @Override
    public Optional<Outcome> outcome(B board) {
      return rules.outcome(board);
    }
  }

  private static <B extends Board, M extends Move> long microsSpent(
      Rules<B, M> game, int millis, String work) {
    Timed<B, M> rules = new Timed<>(game);
    Meter meter = new Meter(new Limits(millis * 1_000_000L, Limits.NONE, 1), rules, reading -> {});
    Call<B, M> call =
        new Call<>(
            new Knowledge<>(rules, new Memory(Tenant.SHARED_BYTES), true, new Policy())
                .inWorkspace(space -> space),
            meter,
            Options.usual());
    B board = rules.initialBoard();
    M move =
        switch (work) {
          case "solve" -> call.solve(board).line().get(0);
          case "analyze" -> call.analyze(board).position().line().get(0);
          default -> new Players<>(call, new Random(1)).best(board);
        };
    assertTrue(game.legalMoves(board).contains(move));
    return rules.micros;
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "analyze", "play"})
  void aCallWithoutAProofUsesAllItsTimeAndNoMore(String work) {
    long micros = microsSpent(new DotsAndBoxes(3, 4), 200, work);
    assertTrue(199_000 <= micros && micros <= 205_000, micros + " microseconds");
  }

  @Test
  void aSlowEstimateIsNotSampledPastTheTime() {
    Timed<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> rules = new Timed<>(new DotsAndBoxes(3, 4));
    rules.microsPerEstimate = 1000;
    Meter meter = new Meter(new Limits(20_000_000L, Limits.NONE, 1), rules, reading -> {});
    new TraitSampler<>(rules)
        .traits(
            Cursors.of(rules, new GameEstimate<>(), new Memory(Tenant.SHARED_BYTES)),
            rules.initialBoard(),
            meter);
    assertTrue(rules.micros <= 12_000, rules.micros + " microseconds");
  }

  @Test
  void aCensusOfAVeryWideGameKeepsToItsTime() {
    Timed<Subtraction.Heap, Subtraction.Take> rules =
        new Timed<>(new Subtraction(200_000, 100_000));
    Meter meter = new Meter(new Limits(10_000_000L, Limits.NONE, 1), rules, reading -> {});
    assertEquals(
        Optional.empty(),
        meter.onShare(
            1,
            () -> Totals.of(rules, rules.initialBoard(), new Memory(Tenant.SHARED_BYTES), meter)));
    assertTrue(rules.micros <= 10_200, rules.micros + " microseconds");
  }

  /** Each move is tried a few times, and the look for a loss in one has its 200,000 positions. */
  @ParameterizedTest
  @CsvSource({"3000,solve", "3000,analyze", "3000,play", "400001,solve"})
  void theLookForALossInOneIsBounded(int moves, String work) {
    // Every move loses at once, and to the last reply that is tried.
    long micros = microsSpent(new Subtraction(moves + 1, moves), 10, work);
    assertTrue(micros <= 10_000 + 2 * 200_000 + 8L * moves, micros + " microseconds");
  }
}
