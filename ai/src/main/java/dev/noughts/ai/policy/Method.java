package dev.noughts.ai.policy;

/** The ways to spend nodes. The proof methods take their turns in this order. */
public enum Method {
  ORACLE,
  SUMS,
  RETROGRADE,
  ALPHA_BETA,
  ITERATIVE_DEEPENING,
  DFPN_IMMEDIATE_THREATS,
  DFPN_FORCING_MOVES,
  DFPN_ALL_MOVES,
  PRINCIPAL_VARIATION_SEARCH,
  MONTE_CARLO;

  /** Returns whether the method ends by itself, with an answer or by declining the question. */
  public boolean terminates() {
    return compareTo(ALPHA_BETA) <= 0;
  }
}
