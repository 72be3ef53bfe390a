package dev.noughts.testing;

import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * The opponent: iterative-deepening negamax with alpha-beta, as it is taught. It has the game's
 * estimate, but no table and no move ordering, and plays the best move of its last finished depth.
 */
public final class TextbookAlphaBeta<B extends Board, M extends Move> implements Strategy<B, M> {
  private static final int WIN = 1_000_000;
  private static final int MAX_DEPTH = 100;

  private final Rules<B, M> rules;
  private final Supplier<BooleanSupplier> newClock;
  private BooleanSupplier timeIsUp = () -> true;
  private boolean stopped;

  private TextbookAlphaBeta(Rules<B, M> rules, Supplier<BooleanSupplier> newClock) {
    this.rules = rules;
    this.newClock = newClock;
  }

  public static <B extends Board, M extends Move> Strategy<B, M> withTime(
      Rules<B, M> rules, Duration time) {
    return new TextbookAlphaBeta<>(
        rules,
        () -> {
          long end = System.nanoTime() + time.toNanos();
          int[] nodes = {0};
          return () -> ++nodes[0] % 32 == 0 && System.nanoTime() - end >= 0;
        });
  }

  public static <B extends Board, M extends Move> Strategy<B, M> withNodes(
      Rules<B, M> rules, int limit) {
    return new TextbookAlphaBeta<>(
        rules,
        () -> {
          int[] nodes = {0};
          return () -> ++nodes[0] > limit;
        });
  }

  @Override
  public M choose(B board) {
    timeIsUp = newClock.get();
    stopped = false;
    List<M> moves = rules.legalMoves(board);
    M chosen = moves.get(0);
    for (int depth = 1; depth <= MAX_DEPTH && moves.size() > 1 && !stopped; depth++) {
      M best = chosen;
      int alpha = -2 * WIN;
      for (M move : moves) {
        int score = after(board, move, depth, alpha, 2 * WIN);
        if (score > alpha) {
          alpha = score;
          best = move;
        }
      }
      chosen = stopped ? chosen : best;
      stopped |= Math.abs(alpha) >= WIN;
    }
    return chosen;
  }

  private int after(B board, M move, int depth, int alpha, int beta) {
    B next = rules.apply(board, move);
    return next.toMove() == board.toMove()
        ? negamax(next, depth - 1, alpha, beta)
        : -negamax(next, depth - 1, -beta, -alpha);
  }

  private int negamax(B board, int depth, int alpha, int beta) {
    stopped = stopped || timeIsUp.getAsBoolean();
    Optional<Outcome> end = rules.outcome(board);
    if (end.isPresent()) {
      Value value = end.get().valueFor(board.toMove());
      return value == Value.DRAW ? 0 : value == Value.WIN ? WIN + depth : -WIN - depth;
    } else if (depth == 0 || stopped) {
      return rules.estimate(board);
    }
    for (M move : rules.legalMoves(board)) {
      alpha = Math.max(alpha, after(board, move, depth, alpha, beta));
      if (alpha >= beta || stopped) {
        break;
      }
    }
    return alpha;
  }
}
