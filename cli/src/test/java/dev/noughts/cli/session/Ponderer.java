package dev.noughts.cli.session;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;

/** A player that thinks until it is interrupted, and then makes the first legal move. */
public final class Ponderer implements Seat.Source {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final CountDownLatch started = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);

  @Override
  public <B extends Board, M extends Move> Strategy<B, M> strategy(
      NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, long seed) {
    return board -> {
      started.countDown();
      assertThrows(InterruptedException.class, new CountDownLatch(1)::await);
      stopped.countDown();
      return rules.legalMoves(board).get(0);
    };
  }

  public void awaitStart() {
    assertTrue(Uninterruptibles.awaitUninterruptibly(started, PATIENCE));
  }

  public void awaitStop() {
    assertTrue(Uninterruptibles.awaitUninterruptibly(stopped, PATIENCE));
  }
}
