package dev.noughts.ai.play;

import com.google.common.primitives.Ints;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.eval.MoveOrder;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The look ahead of the weaker players: plain alpha-beta to a fixed depth, with no theorems. */
public final class FixedDepthSearch<B extends Board, M extends Move> {
  private final Cursor<B, M> cursor;
  private final Evaluator evaluator;
  private final Table table;
  private final Meter meter;
  private final Key key = new Key();
  private final List<MoveList> lists = new ArrayList<>();

  public FixedDepthSearch(EvaluatedCursor<B, M> evaluated, Table table, Meter meter) {
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.table = table;
    this.meter = meter;
  }

  /**
   * Returns {@code moves}, those first that look best {@code depth} plies on. If it sees a win, or
   * sees that all moves lose, it returns only the best. Otherwise it leaves out the moves that it
   * sees lose.
   */
  public List<M> playableMoves(B board, List<M> moves, int depth) {
    int[] codes =
        moves.stream().mapToInt(new MoveOrder<>(cursor, evaluator).codesOf(board)::get).toArray();
    int[] scores = new int[moves.size()];
    for (int plies = 1; plies <= depth; plies++) {
      int rest = plies - 1;
      meter
          .onShare(
              1,
              () ->
                  Arrays.stream(codes)
                      .map(code -> after(code, rest, 0, -Estimates.INFINITY, Estimates.INFINITY))
                      .toArray())
          .ifPresent(deeper -> System.arraycopy(deeper, 0, scores, 0, scores.length));
    }
    int best = Ints.max(scores);
    int least = Estimates.isDecisive(best) ? best : -Estimates.MAX;
    return IntStream.range(0, scores.length)
        .filter(i -> scores[i] >= least)
        .boxed()
        .sorted(Comparator.comparing(i -> -scores[i]))
        .map(moves::get)
        .toList();
  }

  private int after(int move, int depth, int ply, int alpha, int beta) {
    Player mover = cursor.toMove();
    cursor.play(move);
    int score =
        cursor.toMove() == mover
            ? search(depth, ply + 1, alpha, beta)
            : -search(depth, ply + 1, -beta, -alpha);
    cursor.undo(move);
    return score;
  }

  private int search(int depth, int ply, int alpha, int beta) {
    meter.counter().tick();
    Outcome outcome = cursor.outcome();
    if (outcome != null) {
      return Estimates.of(outcome, cursor.toMove(), ply);
    } else if (depth == 0) {
      return Estimates.of(evaluator);
    }
    cursor.key(key);
    long low = key.low();
    long high = key.high();
    int entry = table.get(low, high);
    // Only at the same depth, so that a weak player does not see further by remembering.
    if (PvsEntry.depth(entry) == 2 * depth && PvsEntry.decides(entry, ply, alpha, beta)) {
      return PvsEntry.score(entry, ply);
    }
    MoveList moves = listAt(ply);
    evaluator.candidateMoves(moves);
    int first = PvsEntry.moveIndex(entry) < moves.size() ? PvsEntry.moveIndex(entry) : 0;
    int best = -Estimates.INFINITY;
    int bestIndex = 0;
    for (int turn = 0; turn < moves.size() && best < beta; turn++) {
      int index = turn == 0 ? first : turn <= first ? turn - 1 : turn;
      int score = after(moves.get(index), depth - 1, ply, Math.max(alpha, best), beta);
      if (score > best) {
        best = score;
        bestIndex = index;
      }
    }
    table.put(low, high, PvsEntry.of(best, ply, 2 * depth, alpha, beta, bestIndex), 1L << depth);
    return best;
  }

  private MoveList listAt(int ply) {
    while (lists.size() <= ply) {
      lists.add(new MoveList());
    }
    MoveList moves = lists.get(ply);
    moves.keepFirst(0);
    return moves;
  }
}
