package dev.noughts.benchmarks;

import com.fathzer.games.Status;
import com.fathzer.games.ai.Negamax;
import com.fathzer.games.ai.SearchContext;
import com.fathzer.games.ai.evaluation.Evaluator;
import com.fathzer.games.ai.evaluation.StaticEvaluator;
import com.fathzer.games.ai.transposition.OneLongEntryTranspositionTable;
import com.fathzer.games.ai.transposition.SizeUnit;
import com.fathzer.games.util.exec.ExecutionContext;
import dev.noughts.core.Value;
import org.jspecify.annotations.Nullable;

/** games-core at its best: a table, a value-only window, and endings scored for the right side. */
final class GamesCorePeer extends Negamax<Integer, PeerBoard> {
  private GamesCorePeer(PeerBoard board) {
    super(ExecutionContext.get(1, SearchContext.get(board, GamesCorePeer::noEstimate)));
  }

  static Value solve(PeerBoard board, int tableKilobytes) {
    GamesCorePeer search = new GamesCorePeer(board);
    search.setTranspositonTable(
        new OneLongEntryTranspositionTable<>(tableKilobytes, SizeUnit.KB) {
          // A move stored for one mirror image would be wrong for the others.
          @Override
          protected int toInt(Integer move) {
            return 0;
          }

          @Override
          protected @Nullable Integer toMove(int value) {
            return null;
          }
        });
    int score = search.negamax(board.cells(), board.cells(), -1, 1);
    return score == 0 ? Value.DRAW : score > 0 ? Value.WIN : Value.LOSS;
  }

  private static StaticEvaluator<Integer, PeerBoard> noEstimate() {
    return board -> 0;
  }

  @Override
  protected int getScore(
      Evaluator<Integer, PeerBoard> evaluator, Status status, int depth, int maxDepth) {
    if (status == Status.DRAW) {
      return 0;
    }
    return (status == Status.WHITE_WON) == getContext().getGamePosition().isWhiteToMove() ? 1 : -1;
  }
}
