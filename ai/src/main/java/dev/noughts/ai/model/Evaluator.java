package dev.noughts.ai.model;

/** Estimates the positions on a cursor's line, and keeps what it can for those further on. */
interface Evaluator<B> {
  void start(B board);

  /** Notes that the line has been taken back to so many plies. */
  void forgetBeyond(int plies);

  /** Returns the estimate of the cursor's position, to which these first moves of the line led. */
  int estimate(int[] line, int plies);
}
