package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Ticker;
import dev.noughts.ai.book.ShippedBooks;
import dev.noughts.ai.entries.Books;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.plan.Players;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Options;
import dev.noughts.core.Game;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BookReachTest {
  private static final Gomoku RULES = Gomoku.ofSize(15);
  private static final long NODES = 40_000;

  private final Knowledge<TicTacToe.Position, Cell> knowledge =
      new Knowledge<>(
          RULES,
          Evaluation.shippedOrEstimate(RULES),
          new Memory(Tenant.SHARED_BYTES),
          /* book= */ true,
          new Policy(),
          new Books<>(List.of(ShippedBooks.of(RULES).orElseThrow()), List.of()));

  @Test
  void anEvenOpeningOutsideTheBookLeavesMostNodesToTheGuess() {
    assertTrue(shareOfTheGuess(RULES.parseBoard("c4d7c7e7g9c6")) > 0.5);
  }

  @Test
  void afterAMoveFromTheBookEveryNodeGoesToTheProof() {
    Game<TicTacToe.Position, Cell> game = Game.start(RULES);
    Random random = new Random(1);
    while (game.outcome().isEmpty()) {
      TicTacToe.Position board = game.board();
      Call<TicTacToe.Position, Cell> call = call(2_000_000);
      game = game.play(new Players<>(call, random).best(board));
      assertFalse(call.ledger().entries().containsKey(Method.PRINCIPAL_VARIATION_SEARCH));
      game = game.outcome().isEmpty() ? game.play(RULES.legalMoves(game.board()).get(0)) : game;
    }
  }

  private double shareOfTheGuess(TicTacToe.Position board) {
    Call<TicTacToe.Position, Cell> call = call(NODES);
    new Players<>(call, new Random(1)).best(board);
    return (double) call.ledger().entries().get(Method.PRINCIPAL_VARIATION_SEARCH).nodes() / NODES;
  }

  private Call<TicTacToe.Position, Cell> call(long nodes) {
    Meter meter = new Meter(new Limits(Limits.NONE, nodes, 1), Ticker.systemTicker(), it -> {});
    return knowledge.inWorkspace(space -> new Call<>(space, meter, Options.usual()));
  }
}
