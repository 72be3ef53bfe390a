package dev.noughts.ai.policy;

import com.google.common.primitives.Floats;

/**
 * How much of the tree principal-variation search leaves out. The numbers were chosen by matches:
 * {@link #NARROW} at Gomoku, and {@link #BROAD} at the five example games together.
 *
 * @param futilityMargin how many usual swings of the estimate, for each ply of depth, must lie
 *     above beta for reverse futility pruning
 * @param rankWeight how much a cursor's own order of moves counts against the history heuristic
 */
public record Selectivity(boolean narrow, float futilityMargin, float rankWeight) {

  /** Depths count in fractions of a ply. */
  public static final int PLY = 8;

  /**
   * For a game that picks its own candidates. It knows its moves well, so late ones are dropped
   * near the leaves, and a move from few choices costs less than a whole ply.
   */
  public static final Selectivity NARROW = new Selectivity(true, 0.75f, 1.2f);

  /**
   * For any other game. Its late moves may be its best, so none is dropped. Its estimate may favour
   * whoever moved last, so every line is shortened by whole pairs of plies.
   */
  public static final Selectivity BROAD = new Selectivity(false, 1.5f, 0.5f);

  /** A move that gains this many times what moves usually do is a capture, and is not reduced. */
  public static final float SHARP_GAIN = 2;

  /** From this depth on it pays to try every move once, and to start with those that gain most. */
  public static final int DEPTH_FOR_LOOK_AHEAD = 3 * PLY;

  private static final int CHOICES_OF_A_WHOLE_PLY = 20;

  /** The share of a reduction that is made on the principal variation, and again at the root. */
  private static final float CAUTION = 0.6f;

  /** Returns the depth that a move uses up. A forced one is free. */
  public int cost(int choices) {
    if (!narrow) {
      return choices == 1 ? 0 : PLY;
    }
    return Math.min(
        PLY, Math.round(PLY * Logarithm.of(choices) / Logarithm.of(CHOICES_OF_A_WHOLE_PLY)));
  }

  /** Internal iterative reduction: a position that no earlier search came to seldom matters. */
  public int firstVisitReduction(int depth) {
    return narrow && depth >= 3 * PLY ? 5 * PLY / 8 : 0;
  }

  /**
   * Returns the late move reduction for the move that is tried in this {@code turn}, from 0.
   *
   * @param shortfall by how many usual swings the estimate after the move lies below alpha
   */
  public int reduction(int turn, float shortfall, int depth, boolean principal, boolean root) {
    float plies =
        (0.5f + 0.9f * (Logarithm.of(depth + PLY) - Logarithm.of(PLY))) * (principal ? CAUTION : 1);
    if (!narrow) {
      int reduction = (int) (PLY * Logarithm.of(turn + 1) * plies);
      return 2 * PLY * (Math.min(reduction + PLY, depth) / (2 * PLY));
    }
    // The doubt grows as the log-odds do that the move will fail to beat alpha.
    float doubt =
        0.55f * Logarithm.of(turn + 1) + 0.65f * Floats.constrainToRange(shortfall, -2, 8) - 0.2f;
    return (int) (PLY * Math.max(0, doubt) * plies * (root ? CAUTION : 1));
  }

  /** Returns how many moves to try, unless all of those lose: late move pruning. */
  public int movesWorthTrying(int depth) {
    return narrow ? 4 + depth * depth / (PLY * PLY) : Integer.MAX_VALUE;
  }
}
