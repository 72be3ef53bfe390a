package dev.noughts.ai.train;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.eval.TraitSampler;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.limits.Workers;
import dev.noughts.ai.model.GridAlphabet;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.model.TrainedNetwork;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Improves a model in rounds. In each, one thread fits the network to the recent games while the
 * others play new ones with the network of the round before. Nothing depends on which ends first.
 */
public final class Training<B extends Board, M extends Move> {
  private static final long MAX_SAMPLE_BYTES = Math.min(1L << 31, Tenant.SHARED_BYTES / 2);

  private final Meter meter;
  private final RandomGenerator random;
  private final Learner learner;
  private final Traits traits;
  private final List<Sample> replayBuffer = new ArrayList<>();
  private Nnue<B, M> latest;
  private long bufferBytes;
  private long games;
  private long positions;
  private int unlearnt;

  /** Goes on from a model, or else starts one. Every method unwinds when the meter says so. */
  public Training(Rules<B, M> rules, Optional<TrainedNetwork> start, long seed, Meter meter) {
    this.meter = meter;
    random = new SplittableRandom(seed);
    latest = Nnue.of(rules, start.orElseGet(() -> blank(rules)));
    learner = new Learner(latest.features(), latest.trained().network());
    traits =
        new TraitSampler<>(rules)
            .traits(Cursors.of(rules, latest, new Memory(0)), rules.initialBoard(), meter);
  }

  private TrainedNetwork blank(Rules<B, M> rules) {
    Optional<GridAlphabet> grid =
        rules.learningFeatures().isEmpty() && rules instanceof NotatedRules<B, M> notated
            ? Optional.of(GridAlphabet.of(notated, () -> meter.isEarlierThan(0.1)))
            : Optional.empty();
    int count =
        TrainedNetwork.features(rules, grid)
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
    return new TrainedNetwork(grid, Learner.blank(count, random), 0);
  }

  public Nnue<B, M> latest() {
    return latest;
  }

  public long games() {
    return games;
  }

  /** Plays up to so many games, and learns from those before, at this point of the training. */
  public void round(long mostGames, double fractionDone) {
    Nnue<B, M> players = latest;
    SelfPlay<B, M> selfPlay = selfPlay();
    List<Supplier<List<Sample>>> jobs = new ArrayList<>();
    RandomGenerator draws = new SplittableRandom(random.nextLong());
    TrainedNetwork before = players.trained();
    float rate = TrainingTuning.learningRate(fractionDone, positions, before.experience());
    jobs.add(() -> fit(rate, draws));
    long count = Math.min(mostGames, TrainingTuning.gamesInRound(games, meter.threads()));
    random.longs(count).forEach(seed -> jobs.add(() -> selfPlay.samples(players, seed)));
    List<Sample> fresh =
        Workers.map(meter, jobs, Supplier::get).stream().flatMap(List::stream).toList();
    games += count;
    Network network = learner.network();
    latest =
        new Nnue<>(
            players.rules(),
            new TrainedNetwork(before.grid(), network, before.experience() + unlearnt),
            players.features());
    remember(fresh);
  }

  /** Returns the score of the latest model against another, from 0 to 1, over pairs of games. */
  public double scoreAgainst(Nnue<B, M> holder, int pairs) {
    SelfPlay<B, M> selfPlay = selfPlay();
    List<Long> seeds = random.longs(pairs).boxed().toList();
    return Workers.map(meter, seeds, seed -> selfPlay.pair(latest, holder, seed)).stream()
            .mapToDouble(score -> score)
            .sum()
        / pairs;
  }

  /** Returns openings like those of self-play. */
  public List<B> openings(int count) {
    SearchPlayer<B, M> player = new SearchPlayer<>(latest, traits, 0);
    return Stream.generate(() -> SelfPlay.opening(latest.rules(), player, random))
        .limit(count)
        .toList();
  }

  /** Returns about how many plies a game lasts. */
  public double pliesPerGame() {
    return (positions + 1.0) / (games + 1);
  }

  private SelfPlay<B, M> selfPlay() {
    return new SelfPlay<>(traits, TrainingTuning.nodesPerMove(latest.trained().experience()));
  }

  private List<Sample> fit(float rate, RandomGenerator draws) {
    long steps =
        (long) Math.ceil((double) TrainingTuning.REPLAY_RATIO * unlearnt / TrainingTuning.BATCH);
    for (long step = 0; step < steps && !Thread.currentThread().isInterrupted(); step++) {
      learner.step(replayBuffer, rate, draws);
    }
    return List.of();
  }

  private void remember(List<Sample> fresh) {
    replayBuffer.addAll(fresh);
    bufferBytes += fresh.stream().mapToLong(Sample::bytes).sum();
    positions += fresh.size();
    unlearnt = fresh.size();
    int stale = 0;
    while (replayBuffer.size() - stale > TrainingTuning.replayBufferSize(positions)
        || (bufferBytes > MAX_SAMPLE_BYTES && replayBuffer.size() - stale > 1)) {
      bufferBytes -= replayBuffer.get(stale++).bytes();
    }
    replayBuffer.subList(0, stale).clear();
  }
}
