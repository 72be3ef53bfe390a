package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.eval.MoveOrder;
import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.model.ShippedModels;
import dev.noughts.ai.model.TrainedNnue;
import dev.noughts.core.Game;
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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the shipped models to what search proves, in games that they have not learnt from. */
class ShippedModelTest {
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itTellsProvedWinsFromLossesAndRanksTheWinningMovesHigh(boolean renju) {
    MarkGame rules = renju ? Renju.ofSize(15) : Gomoku.ofSize(15);
    MoveOrder<TicTacToe.Position, Cell> model =
        new MoveOrder<>(
            Nnue.of(rules, (TrainedNnue) ShippedModels.of(rules).orElseThrow())
                .on(rules.newCursor().orElseThrow()));
    Solver<TicTacToe.Position, Cell> solver =
        Solver.builder(rules).nodeLimit(2_000).threads(1).withoutDistance().build();
    Random random = new Random(1);
    int wins = 0;
    int toldApart = 0;
    int rankedHigh = 0;
    while (wins < 20) {
      TicTacToe.Position won = beforeAPlainWin(rules, model, random);
      Solution<Cell> solution = solver.solve(won);
      Cell move = solution.bestMove().orElseThrow();
      TicTacToe.Position lost = rules.apply(won, move);
      if (solution.value() == Value.WIN && rules.outcome(lost).isEmpty()) {
        int rank = model.candidates(won).indexOf(move);
        wins++;
        toldApart += value(model, won) > 0 && value(model, lost) < 0 ? 1 : 0;
        rankedHigh += 0 <= rank && rank < 8 ? 1 : 0;
      }
    }
    assertTrue(toldApart >= 16 && rankedHigh >= 16, toldApart + " and " + rankedHigh + " of 20");
  }

  private static int value(MoveOrder<TicTacToe.Position, Cell> model, TicTacToe.Position board) {
    model.cursor().moveTo(board);
    return model.evaluator().value();
  }

  /**
   * Plays fair moves until the cursor sees a win by itself, and returns the position two plies
   * back.
   */
  private static TicTacToe.Position beforeAPlainWin(
      MarkGame rules, MoveOrder<TicTacToe.Position, Cell> model, Random random) {
    Game<TicTacToe.Position, Cell> game = Game.start(rules);
    while (true) {
      List<Cell> moves = model.candidates(game.board());
      if (moves.isEmpty()
          || model.cursor().canForceWin(game.board().toMove(), Cursor.UNLIMITED) == Verdict.YES) {
        return game.undo().undo().board();
      }
      game = game.play(moves.get(random.nextInt(Math.min(4, moves.size()))));
    }
  }
}
