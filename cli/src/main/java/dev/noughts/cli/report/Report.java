package dev.noughts.cli.report;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solution;
import dev.noughts.core.Board;
import dev.noughts.core.Move;

/** One way to print what {@code solve} and {@code analyze} find. */
public interface Report<B extends Board, M extends Move> {
  /** What the user has asked for besides the values. */
  record Extras(boolean margin, boolean lines) {}

  void solution(B board, Solution<M> solution);

  void analysis(B board, Analysis<M> analysis);
}
