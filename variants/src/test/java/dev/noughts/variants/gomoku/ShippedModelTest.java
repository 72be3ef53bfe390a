package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.game.MoveOrder;
import dev.noughts.ai.model.ShippedModels;
import dev.noughts.core.Game;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the shipped model to what search proves, in games that it has not learnt from. */
class ShippedModelTest {
  private static final Gomoku RULES = Gomoku.ofSize(15);

  @Test
  void itForeseesProvedWinsAndRanksTheWinningMovesHigh() {
    Rules<TicTacToe.Position, Cell> guided = ShippedModels.guide(RULES);
    Cursor<TicTacToe.Position, Cell> cursor = guided.newCursor().orElseThrow();
    Solver<TicTacToe.Position, Cell> solver =
        Solver.builder(RULES).nodeLimit(2_000).threads(1).withoutDistance().build();
    Random random = new Random(1);
    int wins = 0;
    int foreseen = 0;
    int rankedHigh = 0;
    while (wins < 20) {
      TicTacToe.Position board = beforeAPlainWin(cursor, random);
      Solution<Cell> solution = solver.solve(board);
      if (solution.value() == Value.WIN) {
        int rank =
            new MoveOrder<>(cursor).candidates(board).indexOf(solution.bestMove().orElseThrow());
        wins++;
        foreseen += guided.estimate(board) > 0 ? 1 : 0;
        rankedHigh += 0 <= rank && rank < 8 ? 1 : 0;
      }
    }
    assertTrue(foreseen >= 17 && rankedHigh >= 16, foreseen + " and " + rankedHigh + " of 20");
  }

  /**
   * Plays fair moves until the cursor sees a win by itself, and returns the position two plies
   * back.
   */
  private static TicTacToe.Position beforeAPlainWin(
      Cursor<TicTacToe.Position, Cell> cursor, Random random) {
    Game<TicTacToe.Position, Cell> game = Game.start(RULES);
    while (true) {
      List<Cell> moves = new MoveOrder<>(cursor).candidates(game.board());
      if (moves.isEmpty() || cursor.canForceWin(cursor.toMove(), Cursor.UNLIMITED) == Verdict.YES) {
        return game.undo().undo().board();
      }
      game = game.play(moves.get(random.nextInt(Math.min(4, moves.size()))));
    }
  }
}
