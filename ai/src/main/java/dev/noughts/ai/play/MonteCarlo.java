package dev.noughts.ai.play;

import dev.noughts.ai.eval.EvaluatedCursor;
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
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Chooses by the results of simulations. Each thread grows a {@link Tree} of its own, which lasts
 * from move to move, and their games are added up at the end. A move that is not offered counts as
 * lost.
 */
public final class MonteCarlo<B extends Board, M extends Move> {
  private static final int GAMES_BETWEEN_REPORTS = 512;

  private final IntFunction<Tree<B, M>> newTree;
  private final Lock inUse = new ReentrantLock();
  private final List<Tree<B, M>> trees = new ArrayList<>();

  /** The trees take up what the table of {@code proofs} knows. */
  public MonteCarlo(
      Rules<B, M> rules, Supplier<EvaluatedCursor<B, M>> cursors, Table proofs, Memory memory) {
    newTree = index -> new Tree<>(rules, cursors.get(), proofs, memory, inUse, index);
  }

  /** Returns a chooser that plays as many games as the limits allow. */
  public Chooser<B, M> chooser(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return (request, meter) ->
        using(
            () -> {
              boolean onlyMove = request.moves().size() == 1 && request.count() == 1;
              if (!onlyMove
                  && !meter.run(
                      Allowance.ofNodes(Policy.soloGuessNodes(meter)),
                      () -> grow(tree(0), request, random, meter.counter(), meter))) {
                meter.run(Allowance.ALL, () -> growAll(request, random, meter));
              }
              return best(request, trees);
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

  private void growAll(Chooser.Request<B, M> request, SplittableRandom random, Meter meter) {
    Queue<Function<Meter.Counter, Boolean>> jobs = new ConcurrentLinkedQueue<>();
    for (int i = 0; i < meter.threads(); i++) {
      Tree<B, M> tree = tree(i);
      RandomGenerator own = random.split();
      jobs.add(counter -> grow(tree, request, own, counter, meter));
    }
    Team.race(meter, counter -> jobs.remove().apply(counter));
  }

  private boolean grow(
      Tree<B, M> tree,
      Chooser.Request<B, M> request,
      RandomGenerator random,
      Meter.Counter counter,
      Meter meter) {
    tree.moveTo(request, counter);
    while (!tree.grow(GAMES_BETWEEN_REPORTS, random, counter)) {
      if (tree == trees.get(0)) {
        meter.info().showVariations(request.board(), best(request, List.of(tree)));
      }
    }
    return true;
  }

  private List<RatedLine<M>> best(Chooser.Request<B, M> request, List<Tree<B, M>> grown) {
    Map<M, MoveStatistics> results = new HashMap<>();
    for (Tree<B, M> tree : grown) {
      tree.standings(request.board())
          .forEach((move, found) -> results.merge(move, found, MoveStatistics::plus));
    }
    Function<M, MoveStatistics> resultOf =
        move -> results.getOrDefault(move, MoveStatistics.UNTRIED);
    boolean rooted = !grown.isEmpty() && !grown.get(0).standings(request.board()).isEmpty();
    List<M> order =
        request.moves().stream()
            .sorted(Comparator.comparing(resultOf, MoveStatistics.ORDER.reversed()))
            .limit(request.count())
            .toList();
    List<RatedLine<M>> best = new ArrayList<>();
    for (M move : order) {
      // A move with fewer games and a higher mean has been lucky, and must not look like the best.
      double most = best.isEmpty() ? 1 : best.get(best.size() - 1).expected();
      best.add(
          rooted
              ? resultOf.apply(move).asChoice(grown.get(0).lineAfter(move), most)
              : RatedLine.unsearched(move));
    }
    return best;
  }

  private Tree<B, M> tree(int index) {
    while (trees.size() <= index) {
      trees.add(newTree.apply(trees.size()));
    }
    return trees.get(index);
  }
}
