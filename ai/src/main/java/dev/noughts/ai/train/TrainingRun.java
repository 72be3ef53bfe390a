package dev.noughts.ai.train;

import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.model.Trained;
import dev.noughts.ai.policy.TrainingTuning;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a {@link Training} to its end. From time to time the latest model plays the best so far, and
 * takes its place unless it loses.
 */
public final class TrainingRun<T extends Trained> {
  /** The share of the time for rounds. The last test must fit in the rest. */
  private static final double ROUNDS = 0.96;

  private final Training<?, T, ?> training;
  private final long games;
  private final Meter meter;
  private final T start;
  private T best;
  private final List<Double> scores = new ArrayList<>();
  private long gamesAtTest;

  /** Plays so many games, or with {@link Limits#NONE} until the meter's time is over. */
  public TrainingRun(Training<?, T, ?> training, long games, Meter meter) {
    this.training = training;
    this.games = games;
    this.meter = meter;
    start = training.latest();
    best = start;
  }

  /** Trains, and calls back after each round. It returns at an interrupt too. */
  public void run(Runnable afterRound) {
    meter.run(
        Allowance.ofShare(ROUNDS),
        () -> {
          // The first tests come early, so that there is soon a model to keep.
          for (double due = 1.0 / 64; training.games() < games; ) {
            training.round(games - training.games(), fractionDone());
            boolean worthATest =
                best.experience() == 0
                    || training.games() - gamesAtTest >= TrainingTuning.GAMES_WORTH_A_TEST;
            if (fractionDone() >= due && due < 1 && worthATest) {
              test(/* last= */ false);
              due = fractionDone() + Math.min(fractionDone(), 1.0 / 8);
            }
            afterRound.run();
          }
          training.round(0, 1);
        });
    meter.run(Allowance.ALL, () -> test(/* last= */ true));
    if (best.experience() == 0) {
      best = training.latest(); // Even an untested model is better than none.
    }
    afterRound.run();
  }

  private void test(boolean last) {
    if (training.latest().equals(best)) {
      return;
    }
    boolean resumed = best.equals(start) && start.experience() > 0;
    int pairs =
        TrainingTuning.pairsInTest(
            training.games() - gamesAtTest, training.games(), resumed && last);
    double scored = training.scoreAgainst(best, pairs);
    gamesAtTest = training.games();
    scores.add(scored);
    best =
        scored >= TrainingTuning.scoreToTakeOver(pairs, resumed, last) ? training.latest() : best;
  }

  public double fractionDone() {
    return Math.min(
        1, games == Limits.NONE ? meter.spent() / ROUNDS : (double) training.games() / games);
  }

  public long games() {
    return training.games();
  }

  public T best() {
    return best;
  }

  /** Returns the newer model's score in each test so far. */
  public List<Double> scores() {
    return List.copyOf(scores);
  }
}
