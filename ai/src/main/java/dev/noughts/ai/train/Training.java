package dev.noughts.ai.train;

import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.limits.Workers;
import dev.noughts.ai.model.Trained;
import dev.noughts.ai.model.TrainedConvNet;
import dev.noughts.ai.model.TrainedNnue;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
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
public final class Training<B extends Board, T extends Trained, S> {
  private static final long MAX_SAMPLE_BYTES = Math.min(1L << 31, Tenant.SHARED_BYTES / 2);

  private final Meter meter;
  private final RandomGenerator random;
  private final Apprentice<B, T, S> apprentice;
  private final List<S> replayBuffer = new ArrayList<>();
  private T latest;
  private long bufferBytes;
  private long games;
  private long positions;
  private int unlearnt;

  private Training(Apprentice<B, T, S> apprentice, T start, RandomGenerator random, Meter meter) {
    this.apprentice = apprentice;
    this.random = random;
    this.meter = meter;
    latest = start;
  }

  /** Goes on from a model, or else starts one. Every method unwinds when the meter says so. */
  public static <B extends Board, M extends Move> Training<B, ?, ?> of(
      Rules<B, M> rules, Optional<Trained> start, boolean convolutional, long seed, Meter meter) {
    RandomGenerator random = new SplittableRandom(seed);
    Trained first =
        start.orElseGet(
            () ->
                convolutional
                    ? ConvApprentice.blank(rules, random, meter)
                    : NnueApprentice.blank(rules, random, meter));
    if (first instanceof TrainedNnue nnue) {
      return new Training<>(new NnueApprentice<>(rules, nnue, meter), nnue, random, meter);
    }
    TrainedConvNet net = (TrainedConvNet) first;
    return new Training<>(new ConvApprentice<>(rules, net, meter.threads()), net, random, meter);
  }

  public T latest() {
    return latest;
  }

  public long games() {
    return games;
  }

  /** Plays up to so many games, and learns from those before, at this point of the training. */
  public void round(long mostGames, double fractionDone) {
    T players = latest;
    List<Supplier<List<S>>> jobs = new ArrayList<>();
    RandomGenerator draws = new SplittableRandom(random.nextLong());

    float rate = TrainingTuning.learningRate(fractionDone, positions, players.experience());
    jobs.add(() -> fit(rate, draws));
    long count = Math.min(mostGames, TrainingTuning.gamesInRound(games, meter.threads()));
    random.longs(count).forEach(seed -> jobs.add(() -> apprentice.selfPlay(players, seed)));
    List<S> fresh = Workers.map(meter, jobs, Supplier::get).stream().flatMap(List::stream).toList();
    games += count;
    latest = apprentice.snapshot(players.experience() + unlearnt);
    remember(fresh);
  }

  /** Returns the score of the latest model against another, from 0 to 1, over pairs of games. */
  public double scoreAgainst(T holder, int pairs) {
    List<Long> seeds = random.longs(pairs).boxed().toList();
    return Workers.map(meter, seeds, seed -> apprentice.pair(latest, holder, seed)).stream()
            .mapToDouble(score -> score)
            .sum()
        / pairs;
  }

  /** Returns openings like those of self-play. */
  public List<B> openings(int count) {
    return Stream.generate(() -> apprentice.opening(latest, random)).limit(count).toList();
  }

  /** Returns about how many plies a game lasts. */
  public double pliesPerGame() {
    return (positions + 1.0) / (games + 1);
  }

  private List<S> fit(float rate, RandomGenerator draws) {
    long steps = (long) Math.ceil(apprentice.stepsPerPosition() * unlearnt);
    for (long step = 0; step < steps && !Thread.currentThread().isInterrupted(); step++) {
      apprentice.step(replayBuffer, rate, draws);
    }
    return List.of();
  }

  private void remember(List<S> fresh) {
    replayBuffer.addAll(fresh);
    bufferBytes += fresh.stream().mapToLong(apprentice::bytesOf).sum();
    positions += fresh.size();
    unlearnt = fresh.size();
    int stale = 0;
    while (replayBuffer.size() - stale > TrainingTuning.replayBufferSize(positions)
        || (bufferBytes > MAX_SAMPLE_BYTES && replayBuffer.size() - stale > 1)) {
      bufferBytes -= apprentice.bytesOf(replayBuffer.get(stale++));
    }
    replayBuffer.subList(0, stale).clear();
  }
}
