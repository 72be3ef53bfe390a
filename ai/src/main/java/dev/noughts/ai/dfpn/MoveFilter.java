package dev.noughts.ai.dfpn;

/** The moves that a search lets the attacker make. */
public enum MoveFilter {
  IMMEDIATE_THREATS,
  FORCING_MOVES,
  ALL_MOVES
}
