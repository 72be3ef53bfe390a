package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Ticker;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.GameEstimate;
import dev.noughts.ai.eval.TraitSampler;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.model.SquareLayout;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.ai.train.Training;
import dev.noughts.ai.train.TrainingRun;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Learns a {@link Model} of a game by self-play, from its rules alone. The game needs a {@linkplain
 * dev.noughts.core.NotatedRules#grid grid} or {@linkplain Rules#learningFeatures features of its
 * own}. Not for sharing between threads.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Trainer<B extends Board, M extends Move> {
  private static final double MATCH_SHARE = 0.1;

  /** How far a training has come. Immutable. */
  public static final class Report {
    private final Model model;
    private final long games;
    private final double fraction;
    private final List<Double> scores;
    private final PairTally match;
    private final Duration moveTime;

    private Report(TrainingRun<?> run, PairTally match, Duration moveTime) {
      this.model = new Model(run.best());
      this.games = run.games();
      this.fraction = run.fractionDone();
      this.scores = run.scores();
      this.match = match;
      this.moveTime = moveTime;
    }

    /** Returns the best model so far. */
    public Model model() {
      return model;
    }

    /** Returns how many games of self-play this training has played. */
    public long games() {
      return games;
    }

    /** Returns how much of the self-play is done, from 0 to 1. */
    public double fraction() {
      return fraction;
    }

    /**
     * Returns the score, from 0 to 1, of each newer model in a short match at equal nodes against
     * the best before it. There are up to about ten. A model that clearly loses is not kept.
     */
    public List<Double> scores() {
      return scores;
    }

    /**
     * Returns the closing match of {@link Level#BEST} with the model against the same without it.
     * It has no games before the end, and an interrupt cuts it short.
     */
    public PairTally match() {
      return match;
    }

    /** Returns the time for a move in that match: what fits, up to 50 ms. */
    public Duration moveTime() {
      return moveTime;
    }
  }

  private final Rules<B, M> rules;
  private Limits limits =
      new Limits(Limits.NONE, Limits.NONE, Runtime.getRuntime().availableProcessors())
          .withTime(Duration.ofMinutes(5));
  private long games = Limits.NONE;
  private long seed;
  private Optional<Model.Kind> kind = Optional.empty();
  private Optional<Model> start = Optional.empty();
  private Consumer<Report> listener = report -> {};

  private Trainer(Rules<B, M> rules) {
    this.rules = checkNotNull(rules);
  }

  /** Returns a trainer that takes five minutes, on all processors. */
  public static <B extends Board, M extends Move> Trainer<B, M> of(Rules<B, M> rules) {
    return new Trainer<>(rules);
  }

  /** Sets the whole time, of which the closing match gets a tenth. It replaces {@link #games}. */
  public Trainer<B, M> time(Duration whole) {
    limits = limits.withTime(whole);
    games = Limits.NONE;
    return this;
  }

  /**
   * Plays this many games, however long they take, in place of a {@link #time}. The same seed and
   * number of threads then give exactly the same model, if the heap is ample and the hash codes of
   * the moves are the same in every run.
   */
  public Trainer<B, M> games(long count) {
    checkArgument(0 < count && count < Limits.NONE, "The games must be positive: %s", count);
    games = count;
    return this;
  }

  /** Sets how many threads play and learn, from 1 to 256. */
  public Trainer<B, M> threads(int count) {
    limits = limits.withThreads(count);
    return this;
  }

  /** Sets the seed of all that is left to chance; by default 0. */
  public Trainer<B, M> seed(long value) {
    seed = value;
    return this;
  }

  /**
   * Sets the kind of network. By default it is that of the model to go on from, or else a
   * convolutional network for a game that has only a grid and at least 12 legal moves on average,
   * and an NNUE for any other.
   */
  public Trainer<B, M> network(Model.Kind wanted) {
    kind = Optional.of(wanted);
    return this;
  }

  /** Goes on from this model, which stays the best until a newer one has beaten it. */
  public Trainer<B, M> from(Model model) {
    start = Optional.of(model);
    return this;
  }

  /** Reports on the calling thread, after each round of games. */
  public Trainer<B, M> onProgress(Consumer<Report> listener) {
    this.listener = checkNotNull(listener);
    return this;
  }

  /**
   * Trains, and plays the closing match. A thread interrupt ends that at once with the best model
   * so far; the interrupt flag stays set.
   *
   * @throws IllegalArgumentException if the game has no grid and no features, is over before it
   *     starts, or has other features than the model to go on from
   */
  public Report train() {
    checkArgument(rules.outcome(rules.initialBoard()).isEmpty(), "The game has no moves");
    checkArgument(
        start.isEmpty() || kind.isEmpty() || start.get().kind() == kind.get(),
        "The model to go on from is another kind of network");
    Meter meter =
        meterFor(games == Limits.NONE ? (long) (limits.nanos() * (1 - MATCH_SHARE)) : Limits.NONE);
    boolean convolutional =
        kind.map(it -> it == Model.Kind.CONV).orElseGet(() -> suitsConvolution(meter));
    Training<B, ?, ?> training =
        Training.of(rules, start.map(Model::trained), convolutional, seed, meter);
    TrainingRun<?> run = new TrainingRun<>(training, games, meter);
    run.run(() -> listener.accept(new Report(run, PairTally.NONE, Duration.ZERO)));

    Meter rest = meterFor((long) (meter.elapsed().toNanos() * MATCH_SHARE / (1 - MATCH_SHARE)));
    Duration moveTime = ClosingMatch.moveTime(rest, training.pliesPerGame());
    PairTally match =
        new ClosingMatch<>(rules, new Model(run.best()), moveTime, rest)
            .play(training.openings(ClosingMatch.MAX_PAIRS));
    return new Report(run, match, moveTime);
  }

  /** Among few moves, alpha-beta with an NNUE is the stronger after ten minutes of training. */
  private boolean suitsConvolution(Meter meter) {
    if (rules.learningFeatures().isPresent() || SquareLayout.of(rules).isEmpty()) {
      return false;
    }
    Cursors<B, M> cursors = Cursors.of(rules, new GameEstimate<>(), new Memory(0));
    return new TraitSampler<>(rules).traits(cursors, rules.initialBoard(), meter).branching()
        >= TrainingTuning.MOVES_FOR_CONVOLUTION;
  }

  private Meter meterFor(long nanos) {
    return new Meter(
        new Limits(nanos, Limits.NONE, limits.threads()), Ticker.systemTicker(), it -> {});
  }
}
