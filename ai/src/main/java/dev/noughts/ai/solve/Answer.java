package dev.noughts.ai.solve;

/** How a {@link ProofMethod}'s turn ends. Yes and no are proved. */
public enum Answer {
  YES,
  NO,
  /** Another turn may settle the question. */
  UNFINISHED,
  /** The method will never settle it. */
  DECLINED;

  public static Answer of(boolean wins) {
    return wins ? YES : NO;
  }

  public boolean isProof() {
    return this == YES || this == NO;
  }
}
