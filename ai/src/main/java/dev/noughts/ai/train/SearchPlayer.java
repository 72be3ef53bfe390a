package dev.noughts.ai.train;

import com.google.common.base.Ticker;
import dev.noughts.ai.game.Cursors;
import dev.noughts.ai.game.MoveOrder;
import dev.noughts.ai.game.Traits;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.Choice;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.Lookahead;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import java.util.List;
import java.util.Set;

/** One side of one training game: the look-ahead alone, on so many nodes a move. */
final class SearchPlayer<B extends Board, M extends Move> {
  private static final long BYTES = 8 << 20;

  private final Cursor<B, M> cursor;
  private final Lookahead<B, M> lookahead;
  private final long nodes;

  SearchPlayer(Rules<B, M> rules, Traits traits, long nodes) {
    this.nodes = nodes;
    Memory memory = new Memory(BYTES);
    Cursors<B, M> cursors = Cursors.of(rules, memory);
    cursor = cursors.own();
    lookahead = new Lookahead<>(cursors, new Table(memory), traits);
  }

  List<M> candidates(B board) {
    return new MoveOrder<>(cursor).candidates(board);
  }

  /** Returns whether the game's theorems say that the side to move wins. */
  boolean winsByTheorem(B board) {
    cursor.moveTo(board);
    return cursor.canForceWin(board.toMove(), Cursor.UNLIMITED) == Verdict.YES;
  }

  /** Each of the moves gets a node at least. Unwinds if the thread is interrupted. */
  Choice<M> choose(B board, List<M> moves, Set<B> earlier) {
    Limits limits = new Limits(Limits.NONE, nodes + moves.size(), 1);
    Meter meter = new Meter(limits, Ticker.systemTicker(), it -> {});
    meter.check();
    return lookahead.choose(new Chooser.Request<>(board, moves, 1, earlier), meter).get(0);
  }
}
