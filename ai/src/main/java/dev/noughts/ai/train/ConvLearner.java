package dev.noughts.ai.train;

import dev.noughts.ai.eval.ConvNet;
import dev.noughts.ai.model.GridPlanes;
import dev.noughts.ai.model.MoveOutputs;
import dev.noughts.ai.network.Adam;
import dev.noughts.ai.network.BackwardPass;
import dev.noughts.ai.network.ForwardPass;
import dev.noughts.ai.network.Kernel;
import dev.noughts.ai.network.Softmax;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits a convolutional network: its policy and its value by cross-entropy, and by squared error who
 * will own each square, which tells it far more of a game than the result alone (Wu 2019).
 */
final class ConvLearner<B extends Board, M extends Move> {
  private final List<int[]> symmetries;
  private final float[] weights;
  private final List<Shard> shards;
  private final Adam adam;

  /** Each batch is shared among so many threads. */
  ConvLearner(ConvNet<B, B, M> start, int threads) {
    symmetries = Symmetries.of(start.game(), start.layout(), start.trained().alphabet());
    weights = start.trained().weights().clone();
    shards = Stream.generate(() -> new Shard(start)).limit(threads).toList();
    adam = new Adam(weights.length);
  }

  float[] weights() {
    return weights.clone();
  }

  /** The shards' gradients are added in a fixed order, so that a training repeats exactly. */
  void step(List<ConvSample<B>> samples, float rate, RandomGenerator random) {
    long[] seeds = random.longs(shards.size()).toArray();
    IntStream.range(0, seeds.length)
        .parallel()
        .forEach(i -> shards.get(i).learnFrom(samples, new SplittableRandom(seeds[i])));
    BackwardPass all = shards.get(0).backward;
    shards.stream().skip(1).forEach(shard -> all.addGradientsOf(shard.backward));
    adam.step(weights, all.gradients(), rate, TrainingTuning.CONV_WEIGHT_DECAY);
  }

  /** One thread's part of a batch. */
  private final class Shard {
    private final GridPlanes<B, M> planes;
    private final ForwardPass forward;
    private final BackwardPass backward;

    Shard(ConvNet<B, B, M> start) {
      planes = new GridPlanes<>(start.game(), start.layout(), start.trained().alphabet());
      forward = new ForwardPass(start.architecture(), Kernel.fastest());
      backward = new BackwardPass(forward);
    }

    void learnFrom(List<ConvSample<B>> samples, RandomGenerator random) {
      backward.startBatch(weights);
      for (int i = 0; i < TrainingTuning.CONV_BATCH / shards.size(); i++) {
        addGradients(
            samples.get(random.nextInt(samples.size())),
            symmetries.get(random.nextInt(symmetries.size())));
      }
    }

    private void addGradients(ConvSample<B> sample, int[] images) {
      forward.run(weights, planes.read(sample.board(), images));
      float[] policy = Softmax.of(planes.moves().logits(forward));
      for (int index = 0; index < policy.length; index++) {
        float error = policy[index] - sample.policy()[index];
        planes
            .moves()
            .outputsOf(index, (square, channel) -> backward.addError(square, channel, error));
      }
      float expected = Softmax.chanceOf(forward.output(MoveOutputs.BOARD, MoveOutputs.VALUE));
      backward.addError(
          MoveOutputs.BOARD,
          MoveOutputs.VALUE,
          TrainingTuning.VALUE_LOSS * (expected - sample.expected()));
      int sign = sample.board().toMove() == Player.FIRST ? 1 : -1;
      for (int square = 0; square < images.length; square++) {
        float error =
            forward.output(images[square], MoveOutputs.FINAL_OWNER)
                - sign * sample.finalOwners()[square];
        backward.addError(
            images[square],
            MoveOutputs.FINAL_OWNER,
            TrainingTuning.OWNER_LOSS * error / images.length);
      }
      backward.run();
    }
  }
}
