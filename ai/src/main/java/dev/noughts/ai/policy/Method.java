package dev.noughts.ai.policy;

/** The ways to spend nodes. */
public enum Method {
  ORACLE,
  SUMS,
  RETROGRADE,
  ALPHA_BETA,
  ITERATIVE_DEEPENING,
  /** Iterative deepening in a game that may repeat, where no other search is sure to end. */
  FORWARD_SEARCH,
  DFPN_IMMEDIATE_THREATS,
  DFPN_FORCING_MOVES,
  DFPN_ALL_MOVES,
  MARGIN_SEARCH,
  PRINCIPAL_VARIATION_SEARCH,
  MONTE_CARLO;

  /** Returns whether the method ends by itself, with an answer or by declining the question. */
  public boolean terminates() {
    return this == ORACLE || this == SUMS || this == ALPHA_BETA;
  }
}
