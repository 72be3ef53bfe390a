package dev.noughts.ai.train;

import com.google.common.base.Ticker;
import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import dev.noughts.ai.eval.ConvNet;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.model.GridAlphabet;
import dev.noughts.ai.model.GridPlanes;
import dev.noughts.ai.model.SquareLayout;
import dev.noughts.ai.model.TrainedConvNet;
import dev.noughts.ai.network.Architecture;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.GumbelSearch;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Trains a convolutional network on the games of its {@link GumbelSearch}. */
final class ConvApprentice<B extends Board, M extends Move>
    implements Apprentice<B, TrainedConvNet, ConvSample<B>> {
  private static final int BYTES_PER_BOARD = 200;

  private record Turn<B, M>(B board, GumbelSearch.Choice<M> choice) {}

  /** A game's moves, its last position, and the first player's result from 0 to 1. */
  private record Played<B, M>(List<Turn<B, M>> turns, B end, double result) {}

  private final Rules<B, M> rules;
  private final ConvNet<B, B, M> start;
  private final ConvLearner<B, M> learner;

  ConvApprentice(Rules<B, M> rules, TrainedConvNet trained, int threads) {
    this.rules = rules;
    start = ConvNet.of(rules, trained);
    learner = new ConvLearner<>(start, TrainingTuning.fittingThreads(threads));
  }

  static TrainedConvNet blank(Rules<?, ?> rules, RandomGenerator random, Meter meter) {
    SquareLayout layout =
        SquareLayout.of(rules)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "This game has no grid, which a convolutional network needs"));
    GridAlphabet alphabet =
        GridAlphabet.of((NotatedRules<?, ?>) rules, () -> meter.isEarlierThan(0.1));
    double seconds =
        meter.hasTimeLimit()
            ? meter.nanosLeft() / 1e9 * meter.threads()
            : TrainingTuning.USUAL_SECONDS;
    Architecture.Size size =
        new Architecture.Size(
            TrainingTuning.channels(layout.squares()),
            TrainingTuning.blocks(layout.squares(), seconds));
    float[] weights =
        new Architecture(layout.plane(), GridPlanes.count(alphabet), size).newWeights(random);
    return new TrainedConvNet(alphabet, layout.squares(), size, weights, 0);
  }

  @Override
  public TrainedConvNet snapshot(long experience) {
    TrainedConvNet first = start.trained();
    return new TrainedConvNet(
        first.alphabet(), first.squares(), first.size(), learner.weights(), experience);
  }

  /**
   * Half of the games start from a random opening, so that the network knows more than its own
   * lines.
   */
  @Override
  public List<ConvSample<B>> selfPlay(TrainedConvNet players, long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    GumbelSearch<B, M> search = search(players, players);
    Played<B, M> game =
        play(
            random.nextBoolean() ? opening(players, random) : rules.initialBoard(),
            search,
            search,
            random);
    GridPlanes<B, M> planes = new GridPlanes<>(start.game(), start.layout(), players.alphabet());
    var unused = planes.read(game.end, start.layout().identity());
    byte[] owners = planes.owners();
    List<ConvSample<B>> samples = new ArrayList<>();
    for (Turn<B, M> turn : game.turns) {
      float[] policy =
          Floats.toArray(
              Lists.transform(
                  rules.legalMoves(turn.board),
                  move -> turn.choice.policy().getOrDefault(move, 0f)));
      double expected =
          TrainingTuning.RESULT_SHARE * SelfPlay.forFirst(turn.board, game.result)
              + (1 - TrainingTuning.RESULT_SHARE) * turn.choice.expected();
      samples.add(new ConvSample<>(turn.board, policy, (float) expected, owners));
    }
    return samples;
  }

  @Override
  public double pair(TrainedConvNet challenger, TrainedConvNet holder, long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    GumbelSearch<B, M> one = search(challenger, challenger);
    GumbelSearch<B, M> other = search(holder, challenger);
    B opening = opening(challenger, random);
    return (play(opening, one, other, random).result + 1 - play(opening, other, one, random).result)
        / 2;
  }

  private GumbelSearch<B, M> search(TrainedConvNet player, TrainedConvNet latest) {
    return new GumbelSearch<>(
        rules, start.with(player), TrainingTuning.simulationsPerMove(latest.experience()));
  }

  /** A repetition, or a game that is left as too long, is a draw. */
  private Played<B, M> play(
      B opening, GumbelSearch<B, M> first, GumbelSearch<B, M> second, RandomGenerator random) {
    Meter meter =
        new Meter(new Limits(Limits.NONE, Limits.NONE, 1), Ticker.systemTicker(), it -> {});
    int maxPlies = rules.mayRepeat() ? SelfPlay.MAX_PLIES_IF_REPEATING : EndlessPlay.MAX_PLIES;
    List<Turn<B, M>> turns = new ArrayList<>();
    Set<B> earlier = new HashSet<>();
    B board = opening;
    while (rules.outcome(board).isEmpty()
        && turns.size() < maxPlies
        && (!rules.mayRepeat() || earlier.add(board))) {
      meter.check();
      GumbelSearch.Choice<M> choice =
          (board.toMove() == Player.FIRST ? first : second)
              .choose(
                  new Chooser.Request<>(board, rules.legalMoves(board), 1, earlier),
                  random,
                  meter.counter());
      turns.add(new Turn<>(board, choice));
      board = rules.apply(board, choice.move());
    }
    return new Played<>(turns, board, rules.outcome(board).map(SelfPlay::resultOf).orElse(0.5));
  }

  @Override
  public B opening(TrainedConvNet players, RandomGenerator random) {
    return SelfPlay.opening(rules, rules::legalMoves, random);
  }

  @Override
  public double stepsPerPosition() {
    return (double) TrainingTuning.CONV_REPLAY_RATIO / TrainingTuning.CONV_BATCH;
  }

  @Override
  public void step(List<ConvSample<B>> samples, float rate, RandomGenerator random) {
    learner.step(samples, rate, random);
  }

  @Override
  public long bytesOf(ConvSample<B> sample) {
    return BYTES_PER_BOARD
        + (long) Float.BYTES * (sample.policy().length + sample.finalOwners().length);
  }
}
