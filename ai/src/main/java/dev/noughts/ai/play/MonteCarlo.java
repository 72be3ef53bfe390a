package dev.noughts.ai.play;

import dev.noughts.ai.game.Cursors;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Chooses by the results of random games. Each thread grows a {@link Tree} of its own, which lasts
 * from move to move, and their games are added up at the end. A move that is not offered counts as
 * lost.
 */
public final class MonteCarlo<B extends Board, M extends Move> {
  private static final int GAMES_BETWEEN_REPORTS = 512;

  private final Supplier<Tree<B, M>> newTree;
  private final Lock inUse = new ReentrantLock();
  private final List<Tree<B, M>> trees = new ArrayList<>();

  /** The trees take up what the table of {@code proofs} knows. */
  public MonteCarlo(Rules<B, M> rules, Cursors<B, M> cursors, Table proofs, Memory memory) {
    newTree = () -> new Tree<>(rules, cursors.newReader(), proofs, memory, inUse);
  }

  /** Returns a chooser that plays as many games as the limits allow. */
  public Chooser<B, M> chooser(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return (board, moves, count, meter) ->
        using(
            () -> {
              if (moves.size() > 1
                  && meter
                      .onNodes(
                          Policy.soloGuessNodes(meter),
                          () -> grow(tree(0), board, moves, random, meter.counter(), meter))
                      .isEmpty()) {
                meter.run(Allowance.ALL, () -> growAll(board, moves, random, meter));
              }
              return best(board, moves, count);
            });
  }

  /** Returns the move that does best in so many games, played on one thread and from nothing. */
  public M afterGames(B board, List<M> moves, int games, long seed, Meter meter) {
    return using(
        () -> {
          trees.forEach(Tree::forget);
          meter.onShare(
              moves.size() == 1 ? 0 : 1,
              () -> {
                tree(0).moveTo(board, moves, meter.counter());
                return tree(0).grow(games, new SplittableRandom(seed), meter.counter());
              });
          return best(board, moves, 1).get(0).move();
        });
  }

  private <T> T using(Supplier<T> work) {
    inUse.lock();
    try {
      return work.get();
    } finally {
      trees.forEach(Tree::rest);
      inUse.unlock();
    }
  }

  private void growAll(B board, List<M> moves, SplittableRandom random, Meter meter) {
    Queue<Function<Meter.Counter, Boolean>> jobs = new ConcurrentLinkedQueue<>();
    for (int i = 0; i < meter.threads(); i++) {
      Tree<B, M> tree = tree(i);
      RandomGenerator own = random.split();
      jobs.add(counter -> grow(tree, board, moves, own, counter, meter));
    }
    Team.race(meter, counter -> jobs.remove().apply(counter));
  }

  private boolean grow(
      Tree<B, M> tree,
      B board,
      List<M> moves,
      RandomGenerator random,
      Meter.Counter counter,
      Meter meter) {
    tree.moveTo(board, moves, counter);
    while (!tree.grow(GAMES_BETWEEN_REPORTS, random, counter)) {
      if (tree == trees.get(0)) {
        List<M> line = tree.line();
        meter.info().showDepth(board, line.size());
        meter.info().showLine(board, line);
      }
    }
    return true;
  }

  private List<Choice<M>> best(B board, List<M> moves, int count) {
    Map<M, MoveStatistics> standings = new HashMap<>();
    for (Tree<B, M> tree : trees) {
      tree.standings(board)
          .forEach((move, found) -> standings.merge(move, found, MoveStatistics::plus));
    }

    Function<M, MoveStatistics> standing =
        move -> standings.getOrDefault(move, MoveStatistics.UNTRIED);
    return moves.stream()
        .sorted(Comparator.comparing(standing, MoveStatistics.ORDER.reversed()))
        .limit(count)
        .map(move -> new Choice<>(move, standing.apply(move).score()))
        .toList();
  }

  private Tree<B, M> tree(int index) {
    while (trees.size() <= index) {
      trees.add(newTree.get());
    }
    return trees.get(index);
  }
}
