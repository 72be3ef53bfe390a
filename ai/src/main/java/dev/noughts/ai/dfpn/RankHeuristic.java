package dev.noughts.ai.dfpn;

/**
 * Guesses from the order of the moves alone.
 *
 * @param choiceCost what each choice of the attacker adds, or the search would follow long runs of
 *     threats for free
 */
record RankHeuristic(int choiceCost) implements NumberHeuristic {
  static final int CHOICE = 6;

  // A move's first proof number grows by this much for each move listed before it. Defences are
  // spaced widely so that they are tried one at a time: the first that holds is enough.
  private static final int ATTACK_RANK = 3;
  private static final int DEFENCE_RANK = 1000;

  /** Most defences fail at once, so this many count as one open move. */
  private static final int DEFENCES_PER_OPEN_MOVE = 3;

  @Override
  public boolean startsFromCandidates() {
    return false;
  }

  @Override
  public int ofPosition(boolean attacking) {
    return ProofNumbers.of(1, 1);
  }

  @Override
  public int ofMove(boolean attacking, int position, int rank) {
    return ProofNumbers.of(rank < 0 ? 1 : 3 + rank * (attacking ? ATTACK_RANK : DEFENCE_RANK), 1);
  }

  @Override
  public int cost(boolean attacking, int position, int moves) {
    return attacking && moves > 1 ? choiceCost : 0;
  }

  @Override
  public int breadth(boolean attacking, int open) {
    return attacking ? open - 1 : (open - 1) / DEFENCES_PER_OPEN_MOVE;
  }

  @Override
  public int slack(boolean attacking, int runnerUp) {
    return runnerUp / 4 + 1;
  }
}
