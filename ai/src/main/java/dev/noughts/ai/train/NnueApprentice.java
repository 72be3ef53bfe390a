package dev.noughts.ai.train;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.eval.TraitSampler;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.model.GridAlphabet;
import dev.noughts.ai.model.TrainedNnue;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Features;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Trains an NNUE on the games of its alpha-beta search. */
final class NnueApprentice<B extends Board, M extends Move>
    implements Apprentice<B, TrainedNnue, Sample> {
  private final Nnue<B, M> start;
  private final Learner learner;
  private final Traits traits;

  NnueApprentice(Rules<B, M> rules, TrainedNnue trained, Meter meter) {
    start = Nnue.of(rules, trained);
    learner = new Learner(start.features(), start.trained().network());
    traits =
        new TraitSampler<>(rules)
            .traits(Cursors.of(rules, start, new Memory(0)), rules.initialBoard(), meter);
  }

  static <B extends Board, M extends Move> TrainedNnue blank(
      Rules<B, M> rules, RandomGenerator random, Meter meter) {

    Optional<GridAlphabet> grid =
        rules.learningFeatures().isEmpty() && rules instanceof NotatedRules<B, M> notated
            ? Optional.of(GridAlphabet.of(notated, () -> meter.isEarlierThan(0.1)))
            : Optional.empty();
    int count =
        TrainedNnue.features(rules, grid)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "This game has no grid, and supplies no features to learn from"))
            .count();
    checkArgument(
        0 < count && count <= Features.MAX_COUNT,
        "A game needs from 1 to %s features, and this one has %s",
        Features.MAX_COUNT,
        count);
    return new TrainedNnue(grid, Learner.blank(count, random), 0);
  }

  private Nnue<B, M> model(TrainedNnue trained) {
    return new Nnue<>(start.rules(), trained, start.features());
  }

  private SelfPlay<B, M> games(TrainedNnue players) {
    return new SelfPlay<>(traits, TrainingTuning.nodesPerMove(players.experience()));
  }

  @Override
  public TrainedNnue snapshot(long experience) {
    return new TrainedNnue(start.trained().grid(), learner.network(), experience);
  }

  @Override
  public List<Sample> selfPlay(TrainedNnue players, long seed) {
    return games(players).samples(model(players), seed);
  }

  @Override
  public double pair(TrainedNnue challenger, TrainedNnue holder, long seed) {
    return games(challenger).pair(model(challenger), model(holder), seed);
  }

  @Override
  public B opening(TrainedNnue players, RandomGenerator random) {
    return SelfPlay.opening(
        start.rules(), new SearchPlayer<>(model(players), traits, 0)::candidates, random);
  }

  @Override
  public double stepsPerPosition() {
    return (double) TrainingTuning.REPLAY_RATIO / TrainingTuning.BATCH;
  }

  @Override
  public void step(List<Sample> samples, float rate, RandomGenerator random) {
    learner.step(samples, rate, random);
  }

  @Override
  public long bytesOf(Sample sample) {
    return sample.bytes();
  }
}
