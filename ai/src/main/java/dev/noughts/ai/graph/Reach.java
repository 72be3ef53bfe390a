package dev.noughts.ai.graph;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Estimates how many positions can follow from one, by how often random games meet. Among N equally
 * likely positions, a sample of s holds about s² / 2N equal pairs. Positions are not equally
 * likely, so the estimate tends to be low.
 */
final class Reach {
  private static final int MAX_PLIES = 90;
  private static final int ENOUGH_MEETINGS = 12;

  private Reach() {}

  /** Returns the estimate, or infinity if it is well above {@code most}; or unwinds. */
  static <B extends Board, M extends Move> double estimate(
      Rules<B, M> rules, B start, double most, Meter.Counter counter) {
    RandomGenerator random = new SplittableRandom(0);
    Set<B> seen = new HashSet<>();
    double sampled = 0;
    int meetings = 0;
    while (meetings < ENOUGH_MEETINGS && sampled * sampled < 2 * most) {
      List<B> game = randomGame(rules, start, random, counter);
      // Games share their openings and their endings, so only the middle third is a fair sample.
      Set<B> middle =
          new HashSet<>(
              Lists.transform(
                  game.subList(game.size() / 3, 2 * game.size() / 3 + 1), rules::canonical));
      sampled += middle.size();
      meetings += Sets.intersection(middle, seen).size();
      seen.addAll(middle);
    }
    return sampled * sampled / (2 * meetings);
  }

  private static <B extends Board, M extends Move> List<B> randomGame(
      Rules<B, M> rules, B start, RandomGenerator random, Meter.Counter counter) {
    List<B> game = new ArrayList<>(List.of(start));
    for (List<M> moves = rules.legalMoves(start); !moves.isEmpty() && game.size() < MAX_PLIES; ) {
      counter.poll();
      B next = rules.apply(game.get(game.size() - 1), moves.get(random.nextInt(moves.size())));
      game.add(next);
      moves = rules.legalMoves(next);
    }
    return game;
  }
}
