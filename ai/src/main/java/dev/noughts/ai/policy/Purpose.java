package dev.noughts.ai.policy;

/** What a call is for. */
public enum Purpose {
  /** The caller wants a proved value. A guess is only a fallback. */
  SOLVE,
  /** The caller wants the value of every move. */
  ANALYZE,
  /** The caller wants a good move, and a different one next time. */
  PLAY,
  /** The caller wants a certificate, for which a guess is of no use. */
  CERTIFY
}
