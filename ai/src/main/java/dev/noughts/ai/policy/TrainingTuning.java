package dev.noughts.ai.policy;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;

/**
 * How training shares out its work, and how fast it learns. The numbers of the fit were chosen by
 * its error on unseen games of Othello and Gomoku.
 */
public final class TrainingTuning {
  public static final int BATCH = 512;

  /** How often a position is learnt from, on average. That takes about a tenth of the time. */
  public static final int REPLAY_RATIO = 8;

  /** How much a feature's weights on the move and off it learn from each other. */
  public static final float ROLE_SHARING = 0.5f;

  /** Pulls the weights of rare features towards 0, and so towards what they share with others. */
  public static final float WEIGHT_DECAY = 0.15f;

  /** Keeps RMSProp from taking a full step on the strength of one position. */
  public static final float EPSILON = 0.3f;

  /** The share of moves in self-play that are left to chance. */
  public static final double EXPLORATION_RATE = 0.1;

  /** How much of a position's label comes from the next one's, and not from its own search. */
  public static final double LAMBDA = 0.6;

  public static final int MAX_OPENING_PLIES = 8;

  private static final int GAMES_PER_PAIR = 20;
  private static final int LEAST_PAIRS = 4;
  public static final int GAMES_WORTH_A_TEST = GAMES_PER_PAIR * LEAST_PAIRS;

  private TrainingTuning() {}

  /** A new model needs many games, and a good one learns only from deeper searches. */
  public static long nodesPerMove(long experience) {
    return 50 + (long) Math.sqrt((double) Math.min(experience, 100_000_000)) / 2;
  }

  /**
   * The rate falls to the end. A model that goes on from much experience starts gently, or it would
   * forget that for the few {@code positions} that this training has.
   */
  public static float learningRate(double fractionDone, long positions, long experience) {
    double trust = Math.min(1, Math.sqrt(2.0 * positions / (experience + 1)));
    return (float) (0.003 * trust * Math.max(0.03, 1 - fractionDone));
  }

  /**
   * Counts of features rise and fall together, so that without momentum a long fit zigzags. A short
   * one has none, since it would slow the first steps of each rare feature.
   */
  public static float momentum(long steps) {
    return steps < 10_000 ? 0 : 0.9f;
  }

  /**
   * A test takes a tenth of the games since the one before. If it {@code decidesAll} that a
   * training has learnt, it takes at least a fortieth of all games, however recent that one was.
   */
  public static int pairsInTest(long gamesSinceTest, long games, boolean decidesAll) {
    long due = Math.max(gamesSinceTest, decidesAll ? games / 4 : 0);
    return (int) Longs.constrainToRange(due / GAMES_PER_PAIR, LEAST_PAIRS, 200);
  }

  /**
   * More training usually helps, so a newer model gets the benefit of the doubt. But it must beat
   * the one that the user had, which would be lost. Before the {@code last} test that takes three
   * standard errors, since a model in mid-training is often worse, and one of many tests may be
   * lucky.
   */
  public static double scoreToTakeOver(int pairs, boolean fromTheUsers, boolean last) {
    double error = 0.3 / Math.sqrt(pairs);
    return fromTheUsers ? 0.5 + (last ? 1 : 3) * error : 0.5 - error;
  }

  /** Rounds are short while the model changes fast. */
  public static int gamesInRound(long gamesSoFar, int threads) {
    return (int) Math.min(4L * threads + gamesSoFar / 30, 500L * threads);
  }

  /** Returns how many of the latest positions to learn from. Early games were played badly. */
  public static long replayBufferSize(long positions) {
    return 2000 + positions * 2 / 5;
  }

  // The convolutional network. These were chosen by matches after short trainings at Hex.

  /** It is the default from so many legal moves on average: Othello has 8, and Breakthrough 25. */
  public static final int MOVES_FOR_CONVOLUTION = 12;

  public static final int CONV_BATCH = 32;

  /** Fitting then takes a little less time than self-play. */
  public static final int CONV_REPLAY_RATIO = 4;

  public static final float CONV_WEIGHT_DECAY = 0.02f;

  /** The weights of the other losses, beside that of the policy. The owners' is for their mean. */
  public static final float VALUE_LOSS = 1.5f;

  public static final float OWNER_LOSS = 1;

  /** The share of a value's target that is the game's result. The search has the rest. */
  public static final float RESULT_SHARE = 0.5f;

  /**
   * How far a result of 1 rather than 0 raises a move's logit, and how far a certain win or loss
   * moves it.
   */
  public static final float LOGITS_FOR_A_WIN = 45;

  public static final float LOGITS_FOR_CERTAINTY = 50;

  /** A new network needs many games, and a good one a deeper search to learn from. */
  public static int simulationsPerMove(long experience) {
    return experience < 40_000 ? 8 : experience < 400_000 ? 16 : experience < 2_000_000 ? 32 : 64;
  }

  public static int sampledMoves(int simulations) {
    return Math.min(16, simulations / 2);
  }

  /** A training that counts games is taken to have so many seconds of processor time. */
  public static final double USUAL_SECONDS = 600;

  /** A board of few squares leaves time for a wider network. */
  public static int channels(int squares) {
    return squares <= 20 ? 64 : 32;
  }

  /**
   * A deeper network sees further across a large board, but needs more seconds of processor time to
   * pay off.
   */
  public static int blocks(int squares, double seconds) {
    return squares <= 20 || seconds < 400 ? 2 : seconds < 3000 ? 3 : 6;
  }

  /**
   * Fitting is about half of the work. A thread needs several positions of a batch to be worth
   * waking.
   */
  public static int fittingThreads(int threads) {
    return Ints.constrainToRange(threads / 2, 1, CONV_BATCH / 8);
  }
}
