package dev.noughts.ai.policy;

import java.util.random.RandomGenerator;

/**
 * How well a level plays one move. The numbers were chosen by matches between the levels, in games
 * from Notakto to Hex.
 *
 * @param form the level at which it plays this move. It varies from move to move, which evens out
 *     any cliff that a game has between seeing something and missing it
 */
public record Skill(int level, double form) {
  public static final int HIGHEST_LEVEL = 20;

  public static final double COST_OF_PLAIN_RULES = 1.7;

  private static final double FORM_RANGE = 7;

  /** Even a beginner seldom misses a win in one: level 1 falls below this on one move in twelve. */
  private static final double SEES_A_WIN_IN_ONE = -3.2;

  /** At this form a player chooses among its moves blindly. */
  private static final double BLIND = 5.2;

  /** From this form it plays as the best player would with as much work. */
  private static final double FLAWLESS = 15.2;

  private static final double FORM_PER_PLY = 2.1;

  /** Each step of form below {@link #BLIND} multiplies the moves of which it plays the worst. */
  private static final double GIVING_WAY = 1.45;

  private static final int HIGHEST_QUICK_LEVEL = 10;
  private static final double MICROSECONDS_OF_QUICK = 2000;
  private static final double MICROSECONDS_OF_HIGHEST = 700_000;

  public static Skill draw(int level, RandomGenerator random) {
    double up = random.nextDouble();
    double down = random.nextDouble();
    return new Skill(level, level + FORM_RANGE * (up - down));
  }

  public boolean isFlawless() {
    return form >= FLAWLESS;
  }

  /** Returns within how many plies it sees a loss coming. */
  public int pliesToALoss() {
    return (int) Math.max(0, (form + 0.5) / FORM_PER_PLY);
  }

  /** A win must be planned, and so is harder to see than a loss that is threatened. */
  public int pliesToAWin() {
    return Math.max((int) ((form - 1) / FORM_PER_PLY), form > SEES_A_WIN_IN_ONE ? 1 : 0);
  }

  /**
   * Returns whether it plays the worst of the moves that it weighs. In a game of points a child is
   * hardly better than chance, so only this lets it win.
   */
  public boolean givesWay() {
    return form < BLIND;
  }

  /**
   * Returns how many of so many moves it weighs. A power of their number suits any width of game.
   */
  public int movesWeighed(int moves, RandomGenerator random) {
    double count =
        givesWay()
            ? StrictMath.pow(GIVING_WAY, BLIND - form)
            : StrictMath.pow(moves, (form - BLIND) / (FLAWLESS - BLIND));
    return Math.min(moves, (int) (count + random.nextDouble()));
  }

  /**
   * Returns the work for a move. It stands for a time, but no clock is read.
   *
   * @param nodeCost that of the game's rules and evaluation, where a cursor with an estimate has 1
   */
  public long nodes(double branching, double nodeCost) {
    double above = (double) (level - HIGHEST_QUICK_LEVEL) / (HIGHEST_LEVEL - HIGHEST_QUICK_LEVEL);
    double microseconds =
        above < 0
            ? MICROSECONDS_OF_QUICK - 150 * (HIGHEST_QUICK_LEVEL - level)
            : MICROSECONDS_OF_QUICK
                * StrictMath.pow(MICROSECONDS_OF_HIGHEST / MICROSECONDS_OF_QUICK, above);
    // A node costs more where there are more moves to list and to order.
    return (long) (microseconds / nodeCost / (0.35 + branching / 50));
  }
}
