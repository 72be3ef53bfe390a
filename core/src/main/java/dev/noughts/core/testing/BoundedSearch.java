package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Proves what it can about a position of any size, by iterative deepening on the four required
 * methods. Where {@link Minimax} has solved the position, that answer is used.
 */
final class BoundedSearch<B extends Board, M extends Move> {
  private static final int MAX_EXTENDED_WIN = 5;

  private final Rules<B, M> rules;
  private final Minimax<B, M> minimax;
  private final Map<B, ScoreRange> proved = new HashMap<>();

  /** The move that last decided a node, by the plies that were left. It is tried first. */
  private final Map<Integer, M> killers = new HashMap<>();

  BoundedSearch(Rules<B, M> rules, Minimax<B, M> minimax) {
    this.rules = rules;
    this.minimax = minimax;
  }

  /** Looks for wins of both players within {@code depth} plies, while the budget lasts. */
  ScoreRange prove(B board, int depth, StepBudget budget) {
    Minimax.Solved solved = minimax.lookUp(board);
    if (solved != null) {
      return solved.score();
    }
    Optional<Outcome> outcome = rules.outcome(board);
    if (outcome.isPresent()) {
      return ScoreRange.ofFinished(outcome.get());
    }
    ScoreRange range = proved.getOrDefault(board, ScoreRange.UNKNOWN);
    for (int plies = 1; plies <= depth && budget.remains(); plies++) {
      for (Player player : List.of(board.toMove(), board.toMove().opponent())) {
        if (range.wins(player, plies) == Verdict.UNKNOWN) {
          Verdict verdict = wins(board, player, plies, budget);
          range = range.intersect(ScoreRange.of(verdict, player, plies));
        }
      }
      proved.put(board, range);
    }
    return range;
  }

  /** Returns what has been proved so far. */
  ScoreRange known(B board) {
    return prove(board, 0, new StepBudget(0));
  }

  /**
   * Works back from a proved win for as long as the same player is sure to win, and returns those
   * positions. The line supplies the winner's first move, so this reaches longer wins than {@link
   * #prove} can afford.
   */
  List<Line<B, M>> extendWin(Line<B, M> win, StepBudget budget) {
    List<Line<B, M>> lines = new ArrayList<>(List.of(win));
    ScoreRange range = known(win.board());
    int plies = range.pliesToWin();
    Player winner = range.wins(Player.FIRST, plies) == Verdict.YES ? Player.FIRST : Player.SECOND;
    for (Line<B, M> line = win; line.length() > 0 && plies++ < MAX_EXTENDED_WIN; ) {
      line = line.previous();
      B board = line.board();
      if (board.toMove() != winner && wins(board, winner, plies, budget) != Verdict.YES) {
        break;
      }
      proved.put(board, known(board).intersect(ScoreRange.of(Verdict.YES, winner, plies)));
      lines.add(line);
    }
    return lines;
  }

  /** Answers UNKNOWN only if the budget runs out. */
  private Verdict wins(B board, Player player, int plies, StepBudget budget) {
    Optional<Outcome> outcome = rules.outcome(board);
    if (outcome.isPresent() || plies == 0) {
      return outcome.orElse(Outcome.DRAW) == Outcome.winFor(player) ? Verdict.YES : Verdict.NO;
    }
    Verdict failure = board.toMove() == player ? Verdict.NO : Verdict.YES;
    List<M> moves = rules.legalMoves(board);
    M killer = killers.get(plies);
    int first = killer == null ? 0 : Math.max(0, moves.indexOf(killer));
    for (int i = 0; i < moves.size(); i++) {
      if (!budget.remains()) {
        return Verdict.UNKNOWN;
      }
      budget.spend(1);
      M move = moves.get((first + i) % moves.size());
      Verdict verdict = wins(rules.apply(board, move), player, plies - 1, budget);
      if (verdict != failure) {
        if (i > 0) {
          killers.put(plies, move);
        }
        return verdict;
      }
    }
    return failure;
  }
}
