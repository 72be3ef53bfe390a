package dev.noughts.ai.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.model.Accumulator;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.model.RowList;
import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LearnerTest {
  private static final int COUNT = 3;

  private static final Features<Board> FEATURES =
      new Features<>() {
        @Override
        public int count() {
          return COUNT;
        }

        @Override
        public void list(Board board, Sink into) {}
      };

  private static short[] weights(Random random, int spread) {
    short[] weights = new short[Network.size(COUNT)];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) random.nextInt(-spread, spread);
    }
    return weights;
  }

  /** The cross-entropy of the result, and that of the move chosen. */
  private static double loss(short[] weights, Sample sample) {
    double chance =
        1 / (1 + Math.exp(-new Learner(FEATURES, new Network(weights)).logOdds(sample)));
    List<Double> odds = new ArrayList<>();
    double logOdds = 0;
    for (int row : sample.moves()) {
      if (row == RowList.END_OF_MOVE) {
        odds.add(Math.exp(logOdds));
        logOdds = 0;
      } else {
        logOdds += (double) weights[row * Network.ROW + Network.UNITS] / Network.ONE;
      }
    }
    return -sample.chance() * Math.log(chance)
        - (1 - sample.chance()) * Math.log(1 - chance)
        - Math.log(odds.get(0) / odds.stream().mapToDouble(it -> it).sum());
  }

  @Property(seed = "1", tries = 20)
  void theGradientsAreThoseOfFiniteDifferences(@ForAll long seed) {
    Random random = new Random(seed);
    // Every sum is 2 more than a multiple of 4, so no step of 1 crosses the corner of the clipping.
    short[] weights = weights(random, 80);
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) (4 * weights[i] + (i >= weights.length - 2 * Network.UNITS ? 2 : 0));
    }
    int end = RowList.END_OF_MOVE;
    Sample sample =
        new Sample(
            new int[] {0, 3, 4}, random.nextFloat(), new int[] {0, 2, end, 1, end, 2, 5, end});
    Learner learner = new Learner(FEATURES, new Network(weights));
    learner.addGradients(sample);
    float[] gradients = learner.gradients();
    for (int i = 0; i < weights.length; i++) {
      short[] above = weights.clone();
      short[] below = weights.clone();
      above[i]++;
      below[i]--;
      assertEquals(
          (loss(above, sample) - loss(below, sample)) * Network.ONE / 2,
          gradients[i],
          0.005,
          "weight " + i);
    }
  }

  @Property(seed = "2")
  void theFixedPointNetworkAgreesWithTheFloatingOne(@ForAll long seed, @ForAll Player toMove) {
    Random random = new Random(seed);
    Network network = new Network(weights(random, 400));
    int[] listed = random.ints(6, 0, 2 * COUNT).toArray();
    Consumer<Features.Sink> lister =
        sink ->
            Arrays.stream(listed)
                .forEach(it -> sink.add(it % 2 == 0 ? Player.FIRST : Player.SECOND, it / 2));
    Accumulator sums = new Accumulator(network);
    lister.accept(sums);
    RowList rows = new RowList(toMove, COUNT);
    lister.accept(rows);
    float logOdds =
        new Learner(FEATURES, network).logOdds(new Sample(rows.toArray(), 0, new int[0]));
    assertEquals(logOdds * Network.ESTIMATE_UNIT, sums.estimate(toMove, lister), 1.01);
  }
}
