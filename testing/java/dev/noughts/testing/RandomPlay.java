package dev.noughts.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Makes positions for tests. */
public final class RandomPlay {
  private RandomPlay() {}

  /**
   * Plays at random, avoiding the end while it can, until at most {@code moves} moves are legal.
   */
  public static <B extends Board, M extends Move> B until(Rules<B, M> rules, int moves, long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    B board = rules.initialBoard();
    while (rules.legalMoves(board).size() > moves) {
      List<M> legal = new ArrayList<>(rules.legalMoves(board));
      Collections.shuffle(legal, random);
      B from = board;
      board =
          legal.stream()
              .map(move -> rules.apply(from, move))
              .filter(next -> rules.outcome(next).isEmpty())
              .findFirst()
              .orElseGet(() -> rules.apply(from, legal.get(0)));
    }
    return board;
  }

  /** Plays {@code plies} random moves, or fewer if the game ends. */
  public static <B extends Board, M extends Move> B after(Rules<B, M> rules, int plies, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    B board = rules.initialBoard();
    for (int ply = 0; ply < plies && rules.outcome(board).isEmpty(); ply++) {
      List<M> legal = rules.legalMoves(board);
      board = rules.apply(board, legal.get(random.nextInt(legal.size())));
    }
    return board;
  }
}
