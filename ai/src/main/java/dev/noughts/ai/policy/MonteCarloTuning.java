package dev.noughts.ai.policy;

/**
 * The numbers of Monte-Carlo search, chosen by matches at the five example games and Ultimate.
 *
 * @param exploration far below the textbook's √2, since RAVE and a prior keep every move in view
 * @param leastRaveGames a floor under {@link #raveGames}
 */
public record MonteCarloTuning(float exploration, float leastRaveGames) {
  public static final MonteCarloTuning RANDOM_PLAYOUTS = new MonteCarloTuning(0.4f, 0);

  /** A game's own playouts are less noisy, and RAVE then sees only the good moves of the tree. */
  public static final MonteCarloTuning OWN_PLAYOUTS = new MonteCarloTuning(0.3f, 40);

  /**
   * From so many legal moves on average, a network that cannot rank them serves Monte-Carlo search.
   */
  public static final int WIDE_GAME = 32;

  /** That network's share in the result of a simulation. A playout has the rest. */
  public static final double NETWORK_SHARE = 0.5;

  /** The weight of a network's priors against the results, in standard deviations of those. */
  public static final float PUCT_EXPLORATION = 3;

  /** How many standard deviations worse than its position an untried move is taken to be. */
  public static final float FIRST_PLAY_REDUCTION = 0.5f;

  /** The standard deviation that a node's results are taken to have before it has any. */
  public static final double ASSUMED_SPREAD = 0.1;

  /** The standard deviation of the noise on the logits of a helper thread's tree. */
  public static final double PRIOR_JITTER = 0.2;

  /** A playout takes the best of so many random moves, by their average results so far. */
  public static final int PLAYOUT_SAMPLES = 3;

  /** Those averages, and the usual length of a playout, follow about the last hundred games. */
  public static final float LEARNING_RATE = 0.01f;

  /** How much more a playout counts for being shorter than usual. */
  public static final float SHORT_GAME_BONUS = 1.3f;

  /**
   * Returns the most games that a move may borrow from those in which it was made later. RAVE
   * matters most among many moves, and misleads most among few.
   */
  public float raveGames(int moves) {
    return Math.max(leastRaveGames, Math.min(0.12f * moves * moves, 300));
  }
}
