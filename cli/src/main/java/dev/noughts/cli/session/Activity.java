package dev.noughts.cli.session;

/** What a session's search is for. */
public enum Activity {
  NONE,
  MOVING,
  HINTING,
  VALUING,
  REVIEWING,
  JUDGING
}
