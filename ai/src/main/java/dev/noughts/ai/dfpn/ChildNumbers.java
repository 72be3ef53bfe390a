package dev.noughts.ai.dfpn;

import dev.noughts.core.search.MoveList;

/**
 * A position's moves with their {@link ProofNumbers}, all as its mover sees them.
 *
 * <p>The disproof number is the largest of the moves' plus a little for the other open ones, as in
 * the weak proof-number search of Ueda et al. (2008). A sum would count transpositions many times
 * over.
 */
final class ChildNumbers {

  final MoveList moves = new MoveList();

  /** Whether the moves are only the candidates, so that their failure proves nothing yet. */
  boolean partial;

  /** How many candidates have failed before these moves. */
  int firstRank;

  private final NumberHeuristic heuristic;
  private int[] numbers = {};
  private boolean attacking;

  // What the last look at the numbers found.
  private int best;
  private int second;
  private int open;

  ChildNumbers(NumberHeuristic heuristic) {
    this.heuristic = heuristic;
  }

  void clear(boolean attacking) {
    this.attacking = attacking;

    partial = false;
    firstRank = 0;
    moves.keepFirst(0);
  }

  void set(int index, int value) {
    if (numbers.length < moves.size()) {
      numbers = new int[2 * moves.size()];
    }
    numbers[index] = value;
  }

  /** Returns the position's numbers, if making a move adds {@code cost} to a proof. */
  int combine(int cost) {
    int least = ProofNumbers.INFINITE;
    int hardest = 0;
    second = ProofNumbers.INFINITE;
    open = 0;
    for (int i = 0; i < moves.size(); i++) {
      int proof = heuristic.weighed(attacking, ProofNumbers.proof(numbers[i]), firstRank + i);

      if (Math.max(least, proof) < second) {
        second = Math.max(least, proof);
      }
      if (proof < least) {
        least = proof;
        best = i;
      }
      hardest = Math.max(hardest, ProofNumbers.disproof(numbers[i]));
      open += Integer.signum(ProofNumbers.disproof(numbers[i]));
    }
    return least == 0 || open == 0
        ? ProofNumbers.settled(least == 0)
        : ProofNumbers.of(least + cost, hardest + heuristic.breadth(attacking, open));
  }

  /** Returns how many moves were open at the last look. */
  int open() {
    return open;
  }

  /** Returns the index of the move that looks easiest to prove. */
  int best() {
    return best;
  }

  /** Returns the index of the first open move after this one, or -1. */
  int nextOpen(int index) {
    for (int i = index + 1; i < moves.size(); i++) {
      if (numbers[i] != ProofNumbers.FAILURE) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the proof number at which a move must give way. */
  int proofLimit(int index, int limit) {
    return index == best
        ? heuristic.unweighed(
            attacking,
            Math.min(limit, second + heuristic.slack(attacking, second)),
            firstRank + index)
        : Math.min(ProofNumbers.INFINITE, 2 * ProofNumbers.proof(numbers[index]) + 1);
  }

  int disproofLimit(int limit) {
    return ProofNumbers.lessened(limit, heuristic.breadth(attacking, open));
  }
}
