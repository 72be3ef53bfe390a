package dev.noughts.ai.play;

import com.google.common.collect.Lists;
import dev.noughts.ai.game.Cursors;
import dev.noughts.ai.game.MoveOrder;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses by the game's estimates, looking ever deeper. Several threads run the same search over
 * one table, and so drift apart and help each other (Lazy SMP).
 */
public final class Lookahead<B extends Board, M extends Move> implements Chooser<B, M> {
  private static final int MAX_DEPTH = Entry.MAX_DEPTH / PrincipalVariationSearch.PLY;

  private final Cursors<B, M> cursors;
  private final Table table;

  public Lookahead(Cursors<B, M> cursors, Table table) {
    this.cursors = cursors;
    this.table = table;
  }

  @Override
  public List<Choice<M>> choose(B board, List<M> moves, int count, Meter meter) {
    Deepening deepening = new Deepening(board, moves, count, meter);
    long soloNodes = cursors.more().isEmpty() ? Limits.NONE : Policy.soloGuessNodes(meter);
    if (moves.size() > 1
        && meter
            .onNodes(soloNodes, () -> deepening.run(cursors.own(), meter.counter()))
            .isEmpty()) {
      meter.onShare(1, deepening::runTogether);
    }
    return deepening.order.stream().limit(count).toList();
  }

  /** The work on one position, with the deepest result of any thread. */
  private final class Deepening {
    private final B board;
    private final Meter meter;
    private final int count;
    private List<Choice<M>> order;
    private int depth;
    private int finished;

    Deepening(B board, List<M> moves, int count, Meter meter) {
      this.board = board;
      this.count = count;
      this.meter = meter;
      this.order = moves.stream().map(Choice::unsearched).toList();
    }

    int runTogether() {
      return Team.race(meter, counter -> run(cursors.more().orElseThrow().get(), counter));
    }

    int run(Cursor<B, M> cursor, Meter.Counter counter) {
      PrincipalVariationSearch search = new PrincipalVariationSearch(cursor, table, counter);
      List<M> all = Lists.transform(order(), Choice::move);
      int[] codes = new MoveOrder<>(cursor).codesOf(board, all);
      int best = 0;
      for (int plies = nextDepth();
          plies <= MAX_DEPTH && !Estimates.isDecisive(best);
          plies = nextDepth()) {
        int rest = (plies - 1) * PrincipalVariationSearch.PLY;
        List<Choice<M>> moves = new ArrayList<>(order());
        for (int turn = 0; turn < moves.size(); turn++) {
          M move = moves.get(turn).move();
          int code = codes[all.indexOf(move)];
          // A move only has to show that it is no better than the last of the leaders.
          int alpha = turn < count ? -Estimates.INFINITY : moves.get(count - 1).score();
          int found =
              search.score(code, Math.max(0, turn + 1 - count), rest, 0, alpha, Estimates.INFINITY);
          if (found > alpha) {
            int place = 0;
            while (place < turn && moves.get(place).score() >= found) {
              place++;
            }
            moves.remove(turn);
            moves.add(place, new Choice<>(move, found));
            publish(moves, plies, place == 0 ? search.lineAfter(code, plies) : List.of());
          }
        }
        best = moves.get(0).score();
        finish(plies);
      }
      return best;
    }

    private synchronized List<Choice<M>> order() {
      return order;
    }

    private synchronized int nextDepth() {
      return finished + 1;
    }

    private synchronized void finish(int plies) {
      finished = Math.max(finished, plies);
    }

    private synchronized void publish(List<Choice<M>> moves, int plies, List<Move> line) {
      if (plies > depth || (plies == depth && moves.get(0).score() >= order.get(0).score())) {
        order = List.copyOf(moves);

        depth = plies;
        meter.info().showDepth(board, plies);
        if (!line.isEmpty()) {
          meter.info().showLine(board, line);
        }
      }
    }
  }
}
