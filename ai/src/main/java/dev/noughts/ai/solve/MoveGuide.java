package dev.noughts.ai.solve;

import com.google.common.primitives.Ints;
import dev.noughts.ai.eval.AmafMoves;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Playouts;
import dev.noughts.ai.game.HistoryHeuristic;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Logarithm;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Orders the moves of a proof as a player would: by the history heuristic and a killer move, and
 * where much work lies ahead also by the estimate after each move and by how few replies it leaves.
 * Playouts stand in for an estimate that cannot tell the moves apart.
 *
 * <p>A game's own order is left alone for as long as its first move is usually right. It is then
 * better than this one, and a fixed order meets more transpositions.
 */
final class MoveGuide {

  // Merits, in units of the history heuristic's range, which the best estimate also gets. They were
  // chosen on plain Hex, Othello, Breakthrough and Kalah.
  private static final int UNIT = HistoryHeuristic.MAX;
  private static final int KILLER = UNIT / 2;
  private static final int RANK = UNIT / 5;
  private static final int PLAYOUT_ADVANTAGE = 10 * UNIT;
  private static final int REWARD = UNIT / 50;
  private static final int CERTAIN = 100 * UNIT;

  private final EvaluatedCursor<?, ?> evaluated;
  private final Cursor<?, ?> cursor;
  private final Scale scale;
  private final MoveList replies = new MoveList();
  private @Nullable HistoryHeuristic history;
  private int[] killers = {};
  private int[] codes = {};
  private int[] merits = {};
  private int[] estimates = {};
  private final RandomGenerator random = new SplittableRandom(0);
  private @Nullable Playouts playouts;

  private long cutoffs;
  private long misses;

  MoveGuide(EvaluatedCursor<?, ?> evaluated, Scale scale) {
    this.evaluated = evaluated;
    this.cursor = evaluated.cursor();
    this.scale = scale;
  }

  /**
   * Notes that the move at {@code index} reached the goal, and those before it did not. A game that
   * has listed only that move gets credit for its order, or it would be judged by its hardest
   * positions alone.
   */
  void reward(MoveList moves, int index, int ply) {
    if (history == null) {
      cutoffs++;
      if (index > 0
          && Policy.distrustsMoveOrder(++misses, cutoffs, PlainCursor.isGamesOwn(cursor))) {
        history = new HistoryHeuristic();
        killers = new int[EndlessPlay.MAX_PLIES];
      }
      return;
    } else if (moves.size() == 1) {
      return;
    }
    killers[ply] = PlainCursor.nameOf(cursor, moves.get(index));
    for (int i = 0; i <= index; i++) {
      history.reward(
          cursor.toMove(), PlainCursor.nameOf(cursor, moves.get(i)), i == index ? REWARD : -REWARD);
    }
  }

  /** Reorders the moves of the cursor's position, below which some {@code work} is expected. */
  void order(MoveList moves, int ply, long work, Meter.Counter counter) {
    if (work >= Policy.NODES_WORTH_A_NETWORK && evaluated.evaluator().policy().isPresent()) {
      orderByPolicy(moves, counter);
      return;
    } else if (history == null || moves.size() > Policy.MOST_MOVES_TO_ORDER) {
      return;
    }
    int count = moves.size();
    codes = Ints.ensureCapacity(codes, count, count);
    merits = Ints.ensureCapacity(merits, count, count);
    for (int i = 0; i < count; i++) {
      codes[i] = moves.get(i);
      int name = PlainCursor.nameOf(cursor, codes[i]);
      merits[i] =
          history.merit(cursor.toMove(), name)
              + (name == killers[ply] ? KILLER : 0)
              - (int) (RANK * Logarithm.of(i + 1));
    }
    if (work >= (long) Policy.NODES_WORTH_A_LOOK_AHEAD * count) {
      boolean estimated = lookAhead(count, counter);
      long nodes = Policy.playoutNodesForOrder(work);
      if (!estimated && nodes > 0) {
        addPlayouts(count, nodes, counter);
      }
    }
    moves.keepFirst(0);
    for (int i = 0; i < count; i++) {
      moves.add(codes[i], merits[i]);
    }
  }

  private void orderByPolicy(MoveList moves, Meter.Counter counter) {
    counter.add(Policy.NODES_FOR_A_NETWORK);
    int[] listed = moves.toArray();
    float[] logits = evaluated.evaluator().policy().orElseThrow().logits(listed);
    moves.keepFirst(0);
    for (int i = 0; i < listed.length; i++) {
      moves.add(listed[i], Math.round(UNIT * logits[i]));
    }
  }

  /**
   * Estimates count by their place between the worst and the best, so their scale does not matter.
   * Returns whether they differed.
   */
  private boolean lookAhead(int count, Meter.Counter counter) {
    estimates = Ints.ensureCapacity(estimates, count, count);
    Player mover = cursor.toMove();
    int worst = Integer.MAX_VALUE;
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      counter.tick();
      cursor.play(codes[i]);
      Outcome outcome = cursor.outcome();
      estimates[i] =
          outcome != null || evaluated.evaluator().policy().isPresent()
              ? 0
              : (cursor.toMove() == mover ? 1 : -1) * evaluated.evaluator().value();
      merits[i] +=
          outcome != null ? CERTAIN * Integer.signum(Score.of(outcome, mover)) : pressure(mover);
      cursor.undo(codes[i]);
      worst = Math.min(worst, estimates[i]);
      best = Math.max(best, estimates[i]);
    }
    for (int i = 0; i < count && best > worst; i++) {
      merits[i] += (int) (UNIT * ((double) estimates[i] - worst) / ((double) best - worst));
    }
    return best > worst;
  }

  private void addPlayouts(int count, long nodes, Meter.Counter counter) {
    playouts = playouts == null ? new Playouts(evaluated, new AmafMoves()) : playouts;
    float[] advantages = playouts.advantages(codes, count, nodes, random, counter);
    for (int i = 0; i < count; i++) {
      merits[i] += (int) (PLAYOUT_ADVANTAGE * advantages[i]);
    }
  }

  /** A move that leaves the opponent few replies has a small proof ("fastest first"). */
  private int pressure(Player mover) {
    if (cursor.toMove() == mover) {
      return 0;
    }
    boolean theorems = scale == Scale.DISTANCE && PlainCursor.isGamesOwn(cursor);
    Verdict wins = theorems ? cursor.canForceWin(mover, Cursor.UNLIMITED) : Verdict.UNKNOWN;
    if (wins != Verdict.UNKNOWN) {
      return (wins == Verdict.YES ? CERTAIN : -CERTAIN) / 2;
    }
    replies.keepFirst(0);
    if (!theorems || !cursor.relevantMoves(mover, Cursor.UNLIMITED, replies)) {
      cursor.legalMoves(replies);
    }
    return (int) (-UNIT * Logarithm.of(replies.size()));
  }
}
