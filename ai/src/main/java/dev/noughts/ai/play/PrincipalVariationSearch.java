package dev.noughts.ai.play;

import static dev.noughts.ai.policy.Selectivity.PLY;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.game.HistoryHeuristic;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Selectivity;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's principal-variation search over an evaluator's candidate moves and values, with a
 * transposition table, late move reductions, and reverse futility pruning. {@link Selectivity} says
 * how much it leaves out.
 *
 * <p>No game says which of its moves are captures. A move counts as one if it is <i>sharp</i>: if
 * it raises its maker's estimate far more than moves usually do.
 */
final class PrincipalVariationSearch<M extends Move> {

  private static final int MAX_PLIES = 100;

  // A look ahead adds up to this many usual gains to a move's merit, each at this weight.
  private static final float MAX_SHARPNESS = 8;
  private static final float SHARPNESS_WEIGHT = 0.3f * HistoryHeuristic.MAX;

  /** A win by a theorem has no distance, and ranks below any that was seen to its end. */
  private static final int THEOREM_WIN = Estimates.WIN - 2 * MAX_PLIES;

  private final Cursor<?, M> cursor;
  private final Evaluator evaluator;
  private final Table table;
  private final Traits traits;
  private final Selectivity selectivity;
  private final @Nullable Repetitions repetitions;
  private final Meter.Counter counter;
  private final Key key = new Key();
  private final Volatility volatility = new Volatility();
  private final MovePicker[] pickers = new MovePicker[MAX_PLIES + 1];

  // For each position on the line: its estimate, and whether a sharp move led to it.
  private final int[] estimates = new int[MAX_PLIES + 1];
  private final boolean[] afterSharpMove = new boolean[MAX_PLIES + 1];

  /** Searches from where the cursor is. {@code repetitions} is null if positions cannot repeat. */
  PrincipalVariationSearch(
      EvaluatedCursor<?, M> evaluated,
      Table table,
      Traits traits,
      @Nullable Repetitions repetitions,
      Meter.Counter counter) {
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.table = table;
    this.traits = traits;
    this.repetitions = repetitions;
    this.counter = counter;
    selectivity = traits.selective() ? Selectivity.NARROW : Selectivity.BROAD;
    HistoryHeuristic history = new HistoryHeuristic();
    float rankWeight = traits.cursor() ? selectivity.rankWeight() : 0;
    Arrays.setAll(pickers, ply -> new MovePicker(evaluated, history, rankWeight));
    estimates[0] = Estimates.of(evaluator);
  }

  /** Scores the move that is tried in this {@code turn}, from 0, to a depth that excludes it. */
  int score(int move, int turn, int depth, int ply, int alpha, int beta) {
    Player mover = cursor.toMove();
    boolean principal = beta - alpha > 1;
    boolean again = play(move, ply);
    int score = beta;
    if (cursor.outcome() != null) {
      score = Estimates.of(cursor.outcome(), mover, ply + 1);
    } else {
      boolean late = turn > 0 && depth > 0 && !afterSharpMove[ply + 1];
      float shortfall = volatility.inSwings(alpha - estimateAfterMove(again, ply));
      int reduction = late ? selectivity.reduction(turn, shortfall, depth, principal, ply == 0) : 0;
      if (reduction > 0) {
        score = searchFor(again, Math.max(0, depth - reduction), ply + 1, alpha, alpha + 1);
      }
      if (turn > 0 && score > alpha && principal && depth > 0) {
        score = searchFor(again, depth, ply + 1, alpha, alpha + 1);
      }
      if (score > alpha) {
        score = searchFor(again, depth, ply + 1, alpha, beta);
      }
    }
    cursor.undo(move);
    return score;
  }

  /** Makes a move, estimates the position after it, and returns whether its maker moves again. */
  private boolean play(int move, int ply) {
    counter.tick();
    Player mover = cursor.toMove();
    cursor.play(move);
    boolean again = cursor.toMove() == mover;
    if (cursor.outcome() == null) {
      estimates[ply + 1] = Estimates.of(evaluator);
      if (!selectivity.narrow()) {
        int gain = estimateAfterMove(again, ply) - estimates[ply];
        volatility.addGain(gain);
        afterSharpMove[ply + 1] = volatility.sharpness(gain) > Selectivity.SHARP_GAIN;
      }
    }
    return again;
  }

  /** Returns the estimate after the move that was made at this ply, for its maker. */
  private int estimateAfterMove(boolean again, int ply) {
    return again ? estimates[ply + 1] : -estimates[ply + 1];
  }

  /** Returns the best line that the table holds after {@code move}, that move first. */
  List<M> lineAfter(int move, int plies) {
    List<M> line = new ArrayList<>(List.of(cursor.decode(move)));
    cursor.play(move);
    if (plies > 1 && cursor.outcome() == null) {
      cursor.key(key);
      int entry = table.get(key.low(), key.high());
      if (entry != Table.ABSENT && PvsEntry.moveIndex(entry) < pickers[0].start(0, 0)) {
        line.addAll(lineAfter(pickers[0].move(PvsEntry.moveIndex(entry)), plies - 1));
      }
    }
    cursor.undo(move);
    return line;
  }

  private int searchFor(boolean mover, int depth, int ply, int alpha, int beta) {
    return mover ? search(depth, ply, alpha, beta) : -search(depth, ply, -beta, -alpha);
  }

  private int search(int depth, int ply, int alpha, int beta) {
    int estimate =
        Ints.constrainToRange(estimates[ply] + volatility.tempo(), -Estimates.MAX, Estimates.MAX);
    boolean narrow = beta - alpha == 1;
    if (repetitions != null && (depth > 0 || ply == 1)) {
      cursor.key(key);
      if (repetitions.repeats(ply, key, cursor.toMove())) {
        return 0;
      }
    }
    if (ply == MAX_PLIES) {
      return estimate;
    } else if (depth <= 0) {
      return atHorizon(estimate, ply, alpha, beta);
    } else if (narrow && !Estimates.isDecisive(beta) && estimate - margin(depth) >= beta) {
      return estimate;
    }
    if (repetitions == null) {
      cursor.key(key);
    }
    long low = key.low();
    long high = key.high();
    int entry = table.get(low, high);
    if (entry == Table.ABSENT) {
      if (winsByTheorem()) {
        return THEOREM_WIN - ply;
      }
      depth -= selectivity.firstVisitReduction(depth);
    } else if (PvsEntry.decides(entry, ply, alpha, beta)
        && ((narrow && PvsEntry.depth(entry) >= depth) || isFinal(entry, ply, alpha, beta))) {
      return PvsEntry.score(entry, ply);
    }
    long repeats = repetitions == null ? 0 : repetitions.found();
    int storedIndex = entry == Table.ABSENT ? MovePicker.NO_INDEX : PvsEntry.moveIndex(entry);
    entry = tryMoves(storedIndex, depth, ply, alpha, beta);
    int best = PvsEntry.score(entry, ply);
    boolean pathDependent = repetitions != null && repetitions.found() != repeats;
    table.put(
        low,
        high,
        pathDependent ? PvsEntry.withoutDraws(entry) : entry,
        4L << Math.min(depth / PLY, 20));
    if (depth <= PLY && !Estimates.isDecisive(best)) {
      volatility.addSwing(best - estimate);
      volatility.correctTempo(selectivity.narrow() ? 0 : best - estimate);
    }
    return best;
  }

  /** Where captures are forced, following the only move is a quiescence search. */
  private int atHorizon(int estimate, int ply, int alpha, int beta) {
    if (estimate < beta && winsByTheorem()) {
      return THEOREM_WIN - ply;
    }
    boolean forced = traits.forcedMoves() && pickers[ply].start(0, 0) == 1;
    return forced ? score(pickers[ply].move(0), 0, 0, ply, alpha, beta) : estimate;
  }

  /** Returns how much of an estimate a search to this depth may be expected to take away. */
  private float margin(int depth) {
    return selectivity.futilityMargin() * volatility.swing() * (depth + PLY) / PLY;
  }

  /** A win or a loss that was seen holds at any depth. */
  private static boolean isFinal(int entry, int ply, int alpha, int beta) {
    int score = PvsEntry.score(entry, ply);
    return Estimates.isDecisive(score) && (score > 0 ? score >= beta : score <= alpha);
  }

  /**
   * Returns a {@link PvsEntry}. It may drop late moves, but not while all that it has tried lose.
   */
  private int tryMoves(int storedIndex, int depth, int ply, int alpha, int beta) {
    MovePicker picker = pickers[ply];
    int count = picker.start(storedIndex, selectivity.narrow() ? 0 : pickers[ply - 1].latest());
    int rest = Math.max(0, depth - selectivity.cost(count));
    int worthTrying = selectivity.movesWorthTrying(depth);
    if (!selectivity.narrow() && depth >= Selectivity.DEPTH_FOR_LOOK_AHEAD && count > 2) {
      picker.addBonuses(move -> gainBonus(move, ply));
    }
    int best = -Estimates.INFINITY;
    int bestIndex = 0;
    for (int turn = 0;
        turn < count && best < beta && (turn < worthTrying || best < -Estimates.MAX);
        turn++) {
      int index = picker.next();
      int score = score(picker.move(index), turn, rest, ply, Math.max(alpha, best), beta);
      bestIndex = turn == 0 || score > Math.max(alpha, best) ? index : bestIndex;
      best = Math.max(best, score);
    }
    if (best >= beta && count > 1) {
      picker.reward(bestIndex, depth);
    }
    return PvsEntry.of(best, ply, depth, alpha, beta, bestIndex);
  }

  private int gainBonus(int move, int ply) {
    Player mover = cursor.toMove();
    boolean again = play(move, ply);
    Outcome outcome = cursor.outcome();
    int after = outcome != null ? Estimates.of(outcome, mover, 0) : estimateAfterMove(again, ply);
    cursor.undo(move);
    float sharpness = volatility.sharpness(after - estimates[ply]);
    return (int)
        (SHARPNESS_WEIGHT * Floats.constrainToRange(sharpness, -MAX_SHARPNESS, MAX_SHARPNESS));
  }

  /**
   * Plain rules have no theorems, and their look for a win in one would double the cost of a leaf.
   */
  private boolean winsByTheorem() {
    return traits.cursor() && cursor.canForceWin(cursor.toMove(), Cursor.UNLIMITED) == Verdict.YES;
  }
}
