package dev.noughts.ai.dfpn;

/**
 * Two guesses in one {@code int}: how many positions it takes to prove that the side to move
 * reaches its aim, and how many to disprove it. The attacker's aim is to win, the defender's not to
 * lose.
 */
final class ProofNumbers {
  static final int INFINITE = 0xFFFF;
  static final int SUCCESS = INFINITE;
  static final int FAILURE = INFINITE << 16;

  private ProofNumbers() {}

  /** Packs the numbers of an open position, which stay short of infinite. */
  static int of(int proof, int disproof) {
    return (Math.min(proof, INFINITE - 1) << 16) | Math.min(disproof, INFINITE - 1);
  }

  static int settled(boolean success) {
    return success ? SUCCESS : FAILURE;
  }

  /** Returns a limit less something; no limit stays none. */
  static int lessened(int limit, int by) {
    return limit == INFINITE ? limit : limit - by;
  }

  static int proof(int numbers) {
    return numbers >>> 16;
  }

  static int disproof(int numbers) {
    return numbers & INFINITE;
  }

  /** Returns the numbers as the other side sees them. */
  static int opposite(int numbers) {
    return Integer.rotateLeft(numbers, 16);
  }

  static boolean reach(int numbers, int proofLimit, int disproofLimit) {
    return proof(numbers) >= proofLimit || disproof(numbers) >= disproofLimit;
  }
}
