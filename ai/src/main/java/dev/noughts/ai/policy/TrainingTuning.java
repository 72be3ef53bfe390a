package dev.noughts.ai.policy;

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
   * More training usually helps, so a newer model gets the benefit of a small doubt. But it must
   * beat by a standard error the one that the user had, which would be lost.
   */
  public static double scoreToTakeOver(int pairs, boolean fromTheUsers) {
    double error = 0.3 / Math.sqrt(pairs);
    return fromTheUsers ? 0.5 + error : 0.5 - Math.min(error, 0.03);
  }

  /** Rounds are short while the model changes fast. */
  public static int gamesInRound(long gamesSoFar, int threads) {
    return (int) Math.min(4L * threads + gamesSoFar / 30, 500L * threads);
  }

  /** Returns how many of the latest positions to learn from. Early games were played badly. */
  public static long replayBufferSize(long positions) {
    return 2000 + positions * 2 / 5;
  }
}
