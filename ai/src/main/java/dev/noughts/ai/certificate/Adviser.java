package dev.noughts.ai.certificate;

import dev.noughts.core.Board;
import dev.noughts.core.Move;

/** Knows how a side reaches its goal: to win, or in the proof of a draw not to lose. */
public interface Adviser<B extends Board, M extends Move> {
  /**
   * Returns a move that keeps the goal for the side to move, which can reach it; or unwinds. Such
   * winning moves never go round in a circle.
   */
  M goodMove(B board, boolean mustWin);
}
