package dev.noughts.ai.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.SearchInfo;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search as a proof method, which other threads join once a call has run for a while. */
public final class ParallelSearch<B extends Board> implements ProofMethod<B> {
  private static final long NODES_WORTH_SHOWING = 100_000;

  private final Cursors<B, ?> cursors;
  private final Search.Factory factory;
  private final Supplier<Search> solo;
  private volatile @Nullable Search latest;
  private @Nullable Keeper<B> keeper;

  public ParallelSearch(Cursors<B, ?> cursors, Search.Factory factory) {
    this.cursors = cursors;
    this.factory = factory;
    this.solo = Suppliers.memoize(() -> factory.on(cursors.own(), null));
  }

  /** Returns {@link AlphaBeta}, which answers any question. */
  public static <B extends Board> ParallelSearch<B> alphaBeta(Cursors<B, ?> cursors, Table proofs) {
    return new ParallelSearch<>(
        cursors,
        (cursor, busy) ->
            new AlphaBeta(cursor, proofs, Scale.DISTANCE, /* forSums= */ false, busy));
  }

  /** Returns alpha-beta for a cursor over sums. */
  public static <B extends Board> ParallelSearch<B> forSums(Cursors<B, ?> cursors, Table proofs) {
    return new ParallelSearch<>(
        cursors,
        (cursor, busy) -> new AlphaBeta(cursor, proofs, Scale.DISTANCE, /* forSums= */ true, busy));
  }

  /** Passes the costly results of each search on to {@code keeper}, and returns this method. */
  public ParallelSearch<B> keeping(Keeper<B> keeper) {
    this.keeper = keeper;
    return this;
  }

  @Override
  public Answer attempt(Question<B> question, long nodes, Meter meter) {
    long soloNodes = cursors.areGamesOwn() ? Policy.soloProofNodes(nodes, meter) : nodes;
    CurrentLine.Observer observer = new Reporter(question, nodes, meter);
    latest = solo.get();
    Answer answer =
        meter
            .onNodes(soloNodes, () -> alone(question, meter, observer))
            .or(() -> meter.onNodes(nodes - soloNodes, () -> together(question, meter, observer)))
            .orElse(Answer.UNFINISHED);
    if (answer.isProof()) {
      meter.info().endQuestion(question.board());
    }
    return answer;
  }

  @Override
  public double workLeft() {
    return requireNonNull(latest).workLeft();
  }

  /** Searches on the calling thread until there is an answer, or unwinds. */
  public Answer alone(Question<B> question, Meter meter) {
    return alone(question, meter, new Reporter(question, 0, meter));
  }

  private Answer alone(Question<B> question, Meter meter, CurrentLine.Observer observer) {
    solo.get().currentLine().tell(observer);
    cursors.cursor().moveTo(question.board());
    return solo.get().answer(question.player(), question.plies(), meter.counter());
  }

  private Answer together(Question<B> question, Meter meter, CurrentLine.Observer observer) {
    BusyPositions busy = new BusyPositions();
    return Team.race(
        meter,
        counter -> {
          EvaluatedCursor<B, ?> cursor = cursors.newReader();
          cursor.cursor().moveTo(question.board());
          Search search = factory.on(cursor, busy);
          latest = search;
          search.currentLine().tell(observer);
          return search.answer(question.player(), question.plies(), counter);
        });
  }

  private final class Reporter implements CurrentLine.Observer {
    private final B board;
    private final long turn;
    private final SearchInfo info;

    Reporter(Question<B> question, long turn, Meter meter) {
      board = question.board();
      this.turn = turn;
      info = meter.info();
    }

    @Override
    public boolean wantsProgress() {
      return turn >= NODES_WORTH_SHOWING && info.follows(board);
    }

    @Override
    public void onLine(List<Move> moves, double fraction) {
      info.showProof(moves, turn, fraction);
    }

    @Override
    public long nodesWorthKeeping() {
      return keeper == null ? Long.MAX_VALUE : keeper.nodesWorthKeeping();
    }

    @Override
    public void onProof(List<Move> moves, int bounds, Optional<Move> best) {
      requireNonNull(keeper).keep(board, moves, bounds, best);
    }
  }
}
