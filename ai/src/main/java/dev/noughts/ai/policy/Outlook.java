package dev.noughts.ai.policy;

/** How far a proof seems to be from its end. This is a guess, and only ever steers effort. */
public enum Outlook {
  NEAR,
  /** It needs many times the work that it has had. */
  DISTANT,
  /** It probably needs more than the call will give it. */
  FAR,
  /** Exhaustive search is hopeless; only a narrow win can be proved. */
  REMOTE
}
