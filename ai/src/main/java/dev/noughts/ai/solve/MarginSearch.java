package dev.noughts.ai.solve;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.ScoredCursor;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToIntBiFunction;

/**
 * Finds the final lead under best play, by null-window searches that close in on it as in MTD(f).
 * The first two ask for a win and for a draw, so the value is known as early as it can be.
 */
public final class MarginSearch<B extends Board, M extends Move> {
  public static final int MAX_MARGIN = 10_000;

  private final ScoredRules<B, M> rules;
  private final Cursors<B, M> cursors;
  private final Table table;

  private final AlphaBeta solo;

  /** The cursors are {@link ScoredCursor}s, and the table is for margins alone. */
  public MarginSearch(ScoredRules<B, M> rules, Cursors<B, M> cursors, Table table) {
    this.rules = rules;
    this.cursors = cursors;
    this.table = table;
    solo = new AlphaBeta(cursors.own(), table, Scale.MARGIN, /* forSums= */ false, null);
  }

  static int forMover(int margin, Player mover) {
    checkState(
        Math.abs(margin) <= MAX_MARGIN, "A margin must be from -10,000 to 10,000, not %s", margin);
    return mover == Player.FIRST ? margin : -margin;
  }

  /** Returns the lead of the side to move in a finished game. */
  public int atEnd(B board) {
    return forMover(rules.margin(board), board.toMove());
  }

  /**
   * Returns the margin for the side to move, telling {@code progress} each new pair of bounds; or
   * unwinds.
   */
  public int margin(B board, IntConsumer progress, Meter meter) {
    int bounds = Score.bounds(-MAX_MARGIN, MAX_MARGIN);
    int goal = 1;
    for (int probes = 0; Score.lower(bounds) < Score.upper(bounds); probes++) {
      bounds = Score.with(bounds, goal, probe(board, goal, meter));
      progress.accept(bounds);
      int lower = Score.lower(bounds);
      int upper = Score.upper(bounds);
      int stride = Policy.marginStride(probes);
      // Towards a side that is still open it takes growing strides, and between two bounds it
      // halves.
      goal =
          upper == MAX_MARGIN
              ? lower + stride
              : lower == -MAX_MARGIN ? upper + 1 - stride : Math.floorDiv(lower + upper + 1, 2);
      goal = Math.max(lower + 1, Math.min(goal, upper));
    }
    return Score.lower(bounds);
  }

  /**
   * Returns one of {@code moves} that keeps a margin of {@code goal}, which one does; or unwinds.
   */
  public M moveReaching(B board, List<M> moves, int goal, Meter meter) {
    return moves.stream()
        .filter(move -> reaches(board, move, goal, (next, asked) -> stored(next)))
        .findFirst()
        .or(
            () ->
                moves.stream()
                    .filter(
                        move ->
                            reaches(
                                board,
                                move,
                                goal,
                                (next, asked) ->
                                    Score.with(Table.ABSENT, asked, probe(next, asked, meter))))
                    .findFirst())
        .orElseThrow(() -> new IllegalStateException("No move keeps the margin of " + board));
  }

  private boolean reaches(B board, M move, int goal, ToIntBiFunction<B, Integer> boundsFor) {
    B next = rules.apply(board, move);
    boolean again = next.toMove() == board.toMove();
    int bounds =
        rules.outcome(next).isPresent()
            ? Score.exactly(atEnd(next))
            : boundsFor.applyAsInt(next, again ? goal : 1 - goal);
    return (again ? Score.lower(bounds) : -Score.upper(bounds)) >= goal;
  }

  private int stored(B board) {
    Key key = new Key();
    cursors.cursor().moveTo(board);
    cursors.cursor().key(key);
    return table.get(key.low(), key.high());
  }

  /**
   * Returns a lower bound if that reaches the goal, and otherwise an upper bound; or unwinds, or
   * throws {@link TooLarge}.
   */
  private int probe(B board, int goal, Meter meter) {
    long soloNodes =
        cursors.areGamesOwn() ? Policy.soloProofNodes(Limits.NONE, meter) : Limits.NONE;
    cursors.cursor().moveTo(board);
    int bound =
        meter
            .onNodes(soloNodes, () -> solo.bound(goal, meter.counter()))
            .orElseGet(() -> together(board, goal, meter));
    if (bound == AlphaBeta.SKIPPED) {
      throw new TooLarge("a line has too many untried moves");
    }
    return bound;
  }

  private int together(B board, int goal, Meter meter) {
    meter.check();
    BusyPositions busy = new BusyPositions();
    return Team.race(
        meter,
        counter -> {
          EvaluatedCursor<B, M> cursor = cursors.newReader();
          cursor.cursor().moveTo(board);
          return new AlphaBeta(cursor, table, Scale.MARGIN, /* forSums= */ false, busy)
              .bound(goal, counter);
        });
  }
}
