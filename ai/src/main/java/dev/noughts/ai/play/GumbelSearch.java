package dev.noughts.ai.play;

import com.google.common.collect.Maps;
import com.google.common.collect.Ordering;
import com.google.common.math.IntMath;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.eval.Points;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.network.Softmax;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The search of Gumbel AlphaZero (Danihelka et al. 2022), which improves on a network's policy even
 * with very few simulations. It samples a few moves of the root, and halves them round by round.
 */
public final class GumbelSearch<B extends Board, M extends Move> {
  private static final long BYTES = 8 << 20;

  /**
   * What a search found.
   *
   * @param policy the improved probability of each move that it considered
   * @param expected the result of the chosen move, from 0 to 1
   */
  public record Choice<M>(M move, Map<M, Float> policy, float expected) {}

  private final Tree<B, M> tree;
  private final int simulations;

  /** The evaluation must have a policy. */
  public GumbelSearch(Rules<B, M> rules, Evaluation<B, M> evaluation, int simulations) {
    this.simulations = simulations;
    Memory memory = new Memory(BYTES);
    tree =
        new Tree<>(
            rules,
            Cursors.of(rules, evaluation, memory).newReader(),
            new Table(memory),
            memory,
            new ReentrantLock(),
            0);
  }

  /**
   * Chooses a move at random, but the more likely the better it is. It unwinds when the counter
   * does.
   */
  public Choice<M> choose(
      Chooser.Request<B, M> request, RandomGenerator random, Meter.Counter counter) {
    tree.moveTo(request, counter);
    PolicyNode root = (PolicyNode) tree.top();
    double[] noise =
        random.doubles(root.moves.length).map(it -> -StrictMath.log(-StrictMath.log(it))).toArray();
    List<Integer> left =
        best(
            IntStream.range(0, noise.length).boxed().toList(),
            TrainingTuning.sampledMoves(simulations),
            logits(root, false),
            noise);
    int rounds = IntMath.log2(left.size(), RoundingMode.CEILING);
    for (; left.size() > 1; left = best(left, (left.size() + 1) / 2, logits(root, true), noise)) {
      for (int visit = 0; visit < Math.max(1, simulations / rounds / left.size()); visit++) {
        left.stream()
            .filter(it -> root.end == null && root.endAfter(it) == null)
            .forEach(index -> tree.growAt(index, random, counter));
      }
    }
    float[] improved = Softmax.of(logits(root, true));
    Map<M, Float> policy = Maps.newHashMapWithExpectedSize(improved.length);
    IntStream.range(0, improved.length)
        .forEach(index -> policy.put(tree.moveAt(index), improved[index]));
    return new Choice<>(tree.moveAt(left.get(0)), policy, root.result(left.get(0), root.expected));
  }

  private static List<Integer> best(
      List<Integer> indices, int count, float[] logits, double[] noise) {
    return Ordering.from(Comparator.comparingDouble((Integer it) -> logits[it] + noise[it]))
        .greatestOf(indices, count);
  }

  /**
   * Returns the network's logits with what is certain, and if {@code searched} with each move's
   * result.
   */
  private static float[] logits(PolicyNode root, boolean searched) {
    float untried = searched ? mixedValue(root) : 0;
    float[] logits = new float[root.moves.length];
    for (int index = 0; index < logits.length; index++) {
      Outcome certain = root.endAfter(index);
      logits[index] =
          root.logits[index]
              + (certain == null
                  ? 0
                  : TrainingTuning.LOGITS_FOR_CERTAINTY
                      * (2f * root.pointsFor(certain) / Points.WIN - 1))
              + (searched ? TrainingTuning.LOGITS_FOR_A_WIN * root.result(index, untried) : 0);
    }
    return logits;
  }

  /**
   * Returns the result that an untried move is given: the network's, mixed with those of the moves
   * that were tried.
   */
  private static float mixedValue(PolicyNode root) {
    double weight = 1e-12;
    double sum = weight * root.expected;
    for (int index = 0; index < root.moves.length; index++) {
      if (root.games(index) > 0) {
        weight += root.priors[index];
        sum += root.priors[index] * root.result(index, 0);
      }
    }
    return (float) ((root.expected + root.games * sum / weight) / (1 + root.games));
  }
}
