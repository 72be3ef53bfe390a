package dev.noughts.core.search;

/** A game's answer to a question of the solver. {@link #YES} and {@link #NO} are proofs. */
public enum Verdict {
  YES,
  NO,
  UNKNOWN
}
