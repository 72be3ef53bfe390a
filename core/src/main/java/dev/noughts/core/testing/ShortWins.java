package dev.noughts.core.testing;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Finds forced wins early in a game, where random play almost never has one. It takes a forced win
 * from the end of a random game, and drops one move of each player for as long as the win remains.
 */
record ShortWins<B extends Board, M extends Move>(
    BoundedSearch<B, M> search, Random random, StepBudget budget) {
  private static final int DEPTH = 3;
  private static final int PLIES_TRIED = 6;
  private static final int PASSES = 3;

  /** Returns lines that end in a forced win which the search has proved, the shortest first. */
  List<Line<B, M>> from(Line<B, M> game) {
    List<Line<B, M>> found = new ArrayList<>();
    Line<B, M> win = longestForcedWin(game);
    if (win != null) {
      found.add(win);
      int distance = distance(win, DEPTH);
      for (int pass = 0; pass < PASSES; pass++) {
        shorten(found, distance);
      }
    }
    return Lists.reverse(found);
  }

  /** Looks just before the first position of the game that has a win in one ply. */
  private @Nullable Line<B, M> longestForcedWin(Line<B, M> game) {
    Line<B, M> line =
        game.prefixes().stream().filter(it -> distance(it, 1) == 1).findFirst().orElse(game);
    Line<B, M> best = null;
    int longest = 0;
    for (int tried = 0; tried < PLIES_TRIED && longest < DEPTH && line.length() > 0; tried++) {
      int distance = distance(line, DEPTH);
      if (longest < distance && distance <= DEPTH) {
        best = line;
        longest = distance;
      }
      line = line.previous();
    }
    return best;
  }

  /** Works from the last moves to the first, since later moves depend on earlier ones. */
  private void shorten(List<Line<B, M>> found, int distance) {
    Line<B, M> line = found.get(found.size() - 1);
    int first = movesOf(Player.FIRST, line).size() - 1;
    int second = movesOf(Player.SECOND, line).size() - 1;
    while (first >= 0 && second >= 0 && budget.remains()) {
      List<M> firstMoves = movesOf(Player.FIRST, line);
      List<M> secondMoves = movesOf(Player.SECOND, line);
      if (first >= firstMoves.size() || second >= secondMoves.size()) {
        return;
      }
      firstMoves.remove(first);
      secondMoves.remove(second);
      Line<B, M> shorter = replay(line.prefixes().get(0), firstMoves, secondMoves);
      boolean legal = shorter.length() == line.length() - 2;
      if (legal && distance(shorter, distance) == distance) {
        line = shorter;
        found.add(line);
        first--;
        second--;
      } else if (legal ? random.nextBoolean() : shorter.board().toMove() == Player.FIRST) {
        first--; // The player who got stuck probably needed the move that was dropped.
      } else {
        second--;
      }
    }
  }

  /** Plays each player's moves in order, until the player to move has none or an illegal one. */
  private Line<B, M> replay(Line<B, M> start, List<M> firstMoves, List<M> secondMoves) {
    Iterator<M> first = firstMoves.iterator();
    Iterator<M> second = secondMoves.iterator();
    for (Line<B, M> line = start; ; ) {
      budget.spend(2);
      Iterator<M> moves = line.board().toMove() == Player.FIRST ? first : second;
      M move = moves.hasNext() ? moves.next() : null;
      if (move == null || !line.legalMoves().contains(move)) {
        return line;
      }
      line = line.then(move);
    }
  }

  private List<M> movesOf(Player player, Line<B, M> game) {
    List<M> moves = new ArrayList<>();
    for (Line<B, M> line : Iterables.skip(game.prefixes(), 1)) {
      if (line.previous().board().toMove() == player) {
        moves.add(line.lastMove());
      }
    }
    return moves;
  }

  private int distance(Line<B, M> line, int depth) {
    return search.prove(line.board(), depth, budget).pliesToWin();
  }
}
