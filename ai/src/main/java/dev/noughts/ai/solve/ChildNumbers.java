package dev.noughts.ai.solve;

import dev.noughts.core.search.MoveList;

/**
 * A position's moves with their {@link ProofNumbers}, all as its mover sees them.
 *
 * <p>The disproof number is the largest of the moves' plus one for each other open move, as in the
 * weak proof-number search of Ueda et al. (2008). A sum would count transpositions many times over.
 */
final class ChildNumbers {
  /** Most defences fail at once, so this many count as one open move. */
  private static final int DEFENCES_PER_OPEN_MOVE = 3;

  final MoveList moves = new MoveList();
  private int[] numbers = {};
  private boolean attacking;

  // What the last look at the numbers found.
  private int best;
  private int second;
  private int open;

  void clear(boolean attacking) {
    this.attacking = attacking;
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
      int proof = ProofNumbers.proof(numbers[i]);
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
        : ProofNumbers.of(least + cost, hardest + otherOpenMoves());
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

  /**
   * Returns the proof number at which a move must give way. It is well past the runner-up's, so
   * that two moves do not keep swapping places (Pawlewicz and Lew 2007).
   */
  int proofLimit(int index, int limit) {
    return index == best
        ? Math.min(limit, second + second / 4 + 1)
        : Math.min(ProofNumbers.INFINITE, 2 * ProofNumbers.proof(numbers[index]) + 1);
  }

  int disproofLimit(int limit) {
    return ProofNumbers.lessened(limit, otherOpenMoves());
  }

  private int otherOpenMoves() {
    return attacking ? open - 1 : (open - 1) / DEFENCES_PER_OPEN_MOVE;
  }
}
