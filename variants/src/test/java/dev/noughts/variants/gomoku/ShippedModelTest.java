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
import dev.noughts.variants.MarkGame;
import dev.noughts.variants.Renju;
import dev.noughts.variants.TicTacToe;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the shipped models to what search proves, in games that they have not learnt from. */
class ShippedModelTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itForeseesProvedWinsAndRanksTheWinningMovesHigh(boolean renju) {
    MarkGame rules = renju ? Renju.ofSize(15) : Gomoku.ofSize(15);
    Rules<TicTacToe.Position, Cell> guided = ShippedModels.guide(rules);
    Cursor<TicTacToe.Position, Cell> cursor = guided.newCursor().orElseThrow();
    Solver<TicTacToe.Position, Cell> solver =
        Solver.builder(rules).nodeLimit(2_000).threads(1).withoutDistance().build();
    Random random = new Random(1);
    int wins = 0;
    int foreseen = 0;
    int rankedHigh = 0;
    while (wins < 20) {
      TicTacToe.Position board = beforeAPlainWin(rules, cursor, random);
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
      MarkGame rules, Cursor<TicTacToe.Position, Cell> cursor, Random random) {
    Game<TicTacToe.Position, Cell> game = Game.start(rules);
    while (true) {
      List<Cell> moves = new MoveOrder<>(cursor).candidates(game.board());
      if (moves.isEmpty() || cursor.canForceWin(cursor.toMove(), Cursor.UNLIMITED) == Verdict.YES) {
        return game.undo().undo().board();
      }
      game = game.play(moves.get(random.nextInt(Math.min(4, moves.size()))));
    }
  }
}
