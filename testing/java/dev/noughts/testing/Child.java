package dev.noughts.testing;

import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Wins in one move or avoids a loss in one where it can, and otherwise plays at random. */
public record Child<B extends Board, M extends Move>(Rules<B, M> rules, Random random)
    implements Strategy<B, M> {
  public Child(Rules<B, M> rules, long seed) {
    this(rules, new Random(new SplittableRandom(seed).nextLong()));
  }

  @Override
  public M choose(B board) {
    List<M> moves = new ArrayList<>(rules.legalMoves(board));
    Collections.shuffle(moves, random);
    Player me = board.toMove();
    return first(board, moves, next -> isWon(next, me))
        .or(
            () ->
                first(
                    board,
                    moves,
                    next -> !isWon(next, me.opponent()) && !offersAWin(next, me.opponent())))
        .or(() -> first(board, moves, next -> !isWon(next, me.opponent())))
        .orElse(moves.get(0));
  }

  private Optional<M> first(B board, List<M> moves, Predicate<B> wanted) {
    return moves.stream().filter(move -> wanted.test(rules.apply(board, move))).findFirst();
  }

  private boolean offersAWin(B board, Player player) {
    return board.toMove() == player
        && first(board, rules.legalMoves(board), next -> isWon(next, player)).isPresent();
  }

  private boolean isWon(B board, Player player) {
    return rules.outcome(board).equals(Optional.of(Outcome.winFor(player)));
  }
}
