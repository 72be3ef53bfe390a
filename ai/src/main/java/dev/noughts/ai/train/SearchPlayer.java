package dev.noughts.ai.train;

import com.google.common.base.Ticker;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.MoveOrder;
import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.AlphaBetaChooser;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.RatedLine;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import java.util.List;
import java.util.Set;

/** One side of one training game: the look-ahead alone, on so many nodes a move. */
final class SearchPlayer<B extends Board, M extends Move> {
  private static final long BYTES = 8 << 20;

  private final Cursors<B, M> cursors;
  private final AlphaBetaChooser<B, M> chooser;
  private final long nodes;

  SearchPlayer(Nnue<B, M> model, Traits traits, long nodes) {
    this.nodes = nodes;
    Memory memory = new Memory(BYTES);
    cursors = Cursors.of(model.rules(), model, memory);
    chooser = new AlphaBetaChooser<>(cursors, new Table(memory), traits);
  }

  List<M> candidates(B board) {
    return new MoveOrder<>(cursors.own()).candidates(board);
  }

  /** Returns whether the game's theorems say that the side to move wins. */
  boolean winsByTheorem(B board) {
    cursors.cursor().moveTo(board);
    return cursors.cursor().canForceWin(board.toMove(), Cursor.UNLIMITED) == Verdict.YES;
  }

  /** Each of the moves gets a node at least. Unwinds if the thread is interrupted. */
  RatedLine<M> choose(B board, List<M> moves, Set<B> earlier) {
    Limits limits = new Limits(Limits.NONE, nodes + moves.size(), 1);
    Meter meter = new Meter(limits, Ticker.systemTicker(), it -> {});
    meter.check();
    return chooser.choose(new Chooser.Request<>(board, moves, 1, earlier), meter).get(0);
  }
}
