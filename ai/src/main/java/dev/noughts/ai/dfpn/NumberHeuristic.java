package dev.noughts.ai.dfpn;

import dev.noughts.ai.eval.Evaluator;

/**
 * The guesses of df-pn+ (Nagai 2002), which decide where a {@link ProofNumberSearch} works and
 * never what it proves. All {@link ProofNumbers} are as the side to move sees them.
 */
interface NumberHeuristic {
  static NumberHeuristic of(Evaluator evaluator, MoveFilter filter) {
    // A run of immediate threats is short enough to follow blindly.
    return filter == MoveFilter.IMMEDIATE_THREATS
        ? new RankHeuristic(0)
        : evaluator.hasOdds()
            ? new ModelHeuristic(evaluator)
            : new RankHeuristic(RankHeuristic.CHOICE);
  }

  /**
   * Returns whether the evaluator's candidates come first, and the other moves only once those have
   * failed.
   */
  boolean startsFromCandidates();

  /** Returns the numbers of the cursor's position before any of its moves is tried. */
  int ofPosition(boolean attacking);

  /**
   * Returns the numbers of an untried move, with so many before it. A killer move has the rank -1.
   */
  int ofMove(boolean attacking, int position, int rank);

  /** Returns what making one of so many moves adds to the mover's proof number. */
  int cost(boolean attacking, int position, int moves);

  /** Returns what so many open moves add to the largest of their disproof numbers. */
  int breadth(boolean attacking, int open);

  /**
   * Returns what a move's proof number counts for, with so many moves before it. It never falls as
   * the number rises.
   */
  default int weighed(boolean attacking, int proof, int rank) {
    return proof;
  }

  /** Returns the least proof number that is {@link #weighed} as at least the limit. */
  default int unweighed(boolean attacking, int limit, int rank) {
    return limit;
  }

  /**
   * Returns how far past the runner-up's proof number the best move may go, so that two moves do
   * not keep swapping places (Pawlewicz and Lew 2007).
   */
  int slack(boolean attacking, int runnerUp);
}
