package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Finds how long a won game lasts, by asking for a win within 1, 2, 3 and more plies. */
final class Distance<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Searches<B, M> searches;
  private final Meter meter;

  // What has been proved so far, kept in case a limit stops the search.
  private int atLeast = 1;
  private final List<M> line = new ArrayList<>();

  Distance(Rules<B, M> rules, Searches<B, M> searches, Meter meter) {
    this.rules = rules;
    this.searches = searches;
    this.meter = meter;
  }

  /** Improves a proved win or loss as far as {@code nodes} allow. */
  Finding<M> refine(B board, List<M> moves, Finding<M> found, long nodes) {
    Player winner = found.value() == Value.WIN ? board.toMove() : board.toMove().opponent();
    boolean exact = meter.attempt(0.9, nodes, () -> measure(board, winner)).isPresent();
    if (exact) {
      meter.attempt(1, Limits.NONE, () -> follow(board, moves, winner));
      return line.isEmpty() ? found : new Finding<>(found.value(), OptionalInt.of(atLeast), line);
    }
    if (found.value() == Value.LOSS && !found.line().isEmpty() && atLeast > 2) {
      // The loser can still hold out for as long as is known to be possible.
      return meter
          .attempt(1, nodes, () -> bestMove(board, moves, winner, atLeast))
          .map(move -> Finding.of(Value.LOSS, List.of(move)))
          .orElse(found);
    }
    return found;
  }

  private int measure(B board, Player winner) {
    while (!wins(board, winner, atLeast)) {
      if (++atLeast > EndlessGameException.MAX_PLIES) {
        throw EndlessGameException.tooDeep();
      }
    }
    return atLeast;
  }

  private List<M> follow(B start, List<M> firstMoves, Player winner) {
    B board = start;
    for (int plies = atLeast; plies > 0; plies--) {
      List<M> moves = line.isEmpty() ? firstMoves : searches.moves().ranked(board);
      M move = bestMove(board, moves, winner, plies);
      line.add(move);
      board = rules.apply(board, move);
    }
    return line;
  }

  /** Returns a move with which the winner needs at most {@code plies}, or the loser lasts them. */
  private M bestMove(B board, List<M> moves, Player winner, int plies) {
    boolean hurrying = board.toMove() == winner;
    for (M move : moves) {
      B next = rules.apply(board, move);
      if (hurrying ? wins(next, winner, plies - 1) : plies == 1 || !wins(next, winner, plies - 2)) {
        return move;
      }
    }
    throw new IllegalStateException(
        "No move keeps the distance in " + board + ": check the game's hooks with Conformance");
  }

  private boolean wins(B board, Player winner, int plies) {
    return searches.prover().wins(board, winner, plies, meter);
  }
}
