package dev.noughts.core.search;

/**
 * The cells on which a win depends. Each empty cell has a slack, and the win must survive any extra
 * marks of the loser's if, for every n, at most n of them are on cells with a slack of n or less.
 * So a cell that the winner needs has slack 0, and the cells of a line on which two more marks
 * would make a threat have slack 1. These are the nested zones of Wu and Lin (2010).
 */
public interface RelevanceZone {
  /** The slack of a cell that is not added. */
  int MOST_SLACK = 3;

  /** Lowers the slack of an empty cell to at most this. */
  void add(int cell, int slack);
}
