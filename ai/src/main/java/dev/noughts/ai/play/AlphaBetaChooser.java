package dev.noughts.ai.play;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.MoveOrder;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Selectivity;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Chooses by an evaluator's values, with iterative deepening at the root of a {@link
 * PrincipalVariationSearch}. Several threads run the same search over one table, and so drift apart
 * and help each other (Lazy SMP).
 */
public record AlphaBetaChooser<B extends Board, M extends Move>(
    Cursors<B, M> cursors, Table table, Traits traits) implements Chooser<B, M> {
  private static final int MAX_DEPTH = 63;

  @Override
  public List<RatedLine<M>> choose(Request<B, M> request, Meter meter) {
    Deepening deepening = new Deepening(request, meter);
    long soloNodes = cursors.areGamesOwn() ? Policy.soloGuessNodes(meter) : Limits.NONE;
    if (meter.onNodes(soloNodes, () -> deepening.run(cursors.own(), meter.counter())).isEmpty()) {
      meter.onShare(1, deepening::runTogether);
    }
    return deepening.leaders();
  }

  /** The work on one position, with the deepest result of any thread. */
  private final class Deepening {
    private final Request<B, M> request;
    private final Meter meter;
    private final int count;
    private List<RatedLine<M>> order;
    private int finished;

    Deepening(Request<B, M> request, Meter meter) {
      this.request = request;
      this.meter = meter;
      this.count = Math.min(request.count(), request.moves().size());
      this.order = request.moves().stream().map(RatedLine::unsearched).toList();
    }

    boolean runTogether() {
      return Team.race(meter, counter -> run(cursors.newReader(), counter));
    }

    boolean run(EvaluatedCursor<B, M> cursor, Meter.Counter counter) {
      Repetitions repetitions =
          traits.repeats()
              ? new Repetitions(cursor.cursor(), request.board(), request.earlier())
              : null;
      Map<M, Integer> codes = new MoveOrder<>(cursor).codesOf(request.board());
      var search = new PrincipalVariationSearch<>(cursor, table, traits, repetitions, counter);
      for (int plies = nextDepth();
          plies <= Math.min(MAX_DEPTH, meter.maxDepth());
          plies = nextDepth()) {
        List<RatedLine<M>> moves = new ArrayList<>(order());
        for (int turn = 0; turn < moves.size(); turn++) {
          int code = requireNonNull(codes.get(moves.get(turn).move()));
          // A move only has to show that it is no better than the last of the leaders.
          int alpha = turn < count ? -Estimates.INFINITY : moves.get(count - 1).score();
          int depth = (plies - 1) * Selectivity.PLY;
          int score =
              search.score(
                  code, Math.max(0, turn + 1 - count), depth, 0, alpha, Estimates.INFINITY);
          if (score > alpha) {
            double expected = Estimates.expectedResult(score, traits.estimateSpread());
            promote(
                moves,
                turn,
                new RatedLine<>(search.lineAfter(code, plies), score, expected, plies));
            publish(moves, turn);
          }
        }
        finish(plies);
      }
      return true;
    }

    private void promote(List<RatedLine<M>> moves, int turn, RatedLine<M> choice) {
      int place = 0;
      while (place < turn && moves.get(place).score() >= choice.score()) {
        place++;
      }
      moves.remove(turn);
      moves.add(place, choice);
    }

    private synchronized List<RatedLine<M>> order() {
      return order;
    }

    private List<RatedLine<M>> leaders() {
      return order().subList(0, count);
    }

    /** A search is over once it has seen the end of every line that it was asked for. */
    private synchronized int nextDepth() {
      boolean decided = leaders().stream().allMatch(it -> Estimates.isDecisive(it.score()));
      boolean onlyMove = order.size() == 1 && request.count() == 1;
      return onlyMove || (decided && leaders().get(0).depth() == finished)
          ? Integer.MAX_VALUE
          : finished + 1;
    }

    private synchronized void finish(int plies) {
      finished = Math.max(finished, plies);
    }

    /**
     * Scores of different depths do not compare, so it waits until every leader has its new one.
     */
    private synchronized void publish(List<RatedLine<M>> moves, int turn) {
      RatedLine<M> best = moves.get(0);
      RatedLine<M> known = order.get(0);
      boolean newer =
          best.depth() > known.depth()
              || (best.depth() == known.depth() && best.score() >= known.score());
      if (turn >= count - 1 && newer) {
        order = List.copyOf(moves);
        meter.info().showVariations(request.board(), leaders());
      }
    }
  }
}
