package dev.noughts.ai.solve;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta with a null window over a transposition table.
 *
 * <p>It asks only whether the {@link Score} of a position reaches a goal. The answer is a bound: at
 * or above the goal it is a lower one, and below the goal an upper one. One thread uses an
 * instance; several instances work together through the table and their {@link BusyPositions}.
 */
final class AlphaBeta implements Search {

  /** Returned for a position left to another thread, or on the way back to an earlier one. */
  static final int SKIPPED = Integer.MIN_VALUE;

  private static final int NO_PLY = Integer.MAX_VALUE;
  private static final int REMEMBERED = 16;

  /** What the search keeps for each position on the current line. */
  private static final class Frame {
    final Key key = new Key();
    final MoveList moves = new MoveList();
    int goal;

    /** Whether the moves are only those that the game holds relevant. */
    boolean pruned;

    long firstNode;

    /** The nodes that a position at this ply has lately taken, times {@link #REMEMBERED}. */
    private long recentNodes = -1;

    void record(long nodes) {
      recentNodes =
          recentNodes < 0 ? REMEMBERED * nodes : recentNodes + nodes - recentNodes / REMEMBERED;
    }

    /** Returns the nodes to expect below a position here, or -1 if none has been finished yet. */
    long usualNodes() {
      return recentNodes < 0 ? -1 : recentNodes / REMEMBERED;
    }

    boolean isCheap() {
      return recentNodes >= 0 && usualNodes() < Policy.NODES_WORTH_STORING_A_FORCED_MOVE;
    }
  }

  private final Cursor<?, ?> cursor;
  private final Evaluator evaluator;
  private final Table table;
  private final Scale scale;
  private final MoveGuide guide;
  private final boolean forSums;
  private final @Nullable BusyPositions busy;
  private final EnhancedCutoff cutoff = new EnhancedCutoff();
  private final CurrentLine currentLine = new CurrentLine();
  private Frame[] line = {};
  private long nodes;
  private int pendingMoves;

  // The ply to return to, because another thread has settled it at this bound; or -1 to give up.
  private int settledPly;
  private int settledBound;

  /**
   * Creates one thread's search.
   *
   * @param forSums whether the cursor is over a sum of parts. Its moves are cheap and their orders
   *     often meet, so enhanced cut-offs always pay; but they have no names, so no order can be
   *     learnt.
   */
  AlphaBeta(
      EvaluatedCursor<?, ?> evaluated,
      Table table,
      Scale scale,
      boolean forSums,
      @Nullable BusyPositions busy) {
    this.scale = scale;
    this.guide = new MoveGuide(evaluated, scale);
    this.forSums = forSums;
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.table = table;
    this.busy = busy;
  }

  @Override
  public CurrentLine currentLine() {
    return currentLine;
  }

  @Override
  public Answer answer(Player player, int plies, Meter.Counter counter) {
    boolean toMove = player == cursor.toMove();
    int goal = Score.goal(toMove, plies);
    int bound = bound(goal, counter);
    return bound == SKIPPED ? Answer.DECLINED : Answer.of((bound >= goal) == toMove);
  }

  /** Returns a bound on the score of the cursor's position, on one side of the goal; or unwinds. */
  int bound(int goal, Meter.Counter counter) {
    pendingMoves = 0;
    settledPly = NO_PLY;
    return search(goal, 0, false, counter);
  }

  /**
   * Looks at the positions that the search entered in the first half of its turn and never
   * finished. In a minimal proof every second one needs all its moves tried, hence the square root.
   */
  @Override
  public double workLeft() {
    double work = 1;
    for (int ply = 0; ply < line.length; ply++) {
      long first = line[ply].firstNode;
      if (first < line[0].firstNode || 2 * first > line[0].firstNode + nodes) {
        break;
      }
      work *= Math.sqrt(Math.max(1, line[ply].moves.size()));
    }
    return work;
  }

  private int search(int goal, int ply, boolean mayDefer, Meter.Counter counter) {
    counter.tick();
    Player mover = cursor.toMove();
    Outcome outcome = cursor.outcome();
    if (outcome != null) {
      return scale.atEnd(cursor, outcome);
    }
    // An unfinished game lasts at least one more ply.
    if (goal >= Score.END || goal <= 1 - Score.END) {
      return Integer.signum(goal) * (Score.END - 1);
    }
    // The game's theorems are asked first: most cost less than a read that misses the cache.
    Player attacker = goal > 0 ? mover : mover.opponent();
    int plies = Score.plies(goal > 0 ? goal : 1 - goal);
    Verdict verdict = scale == Scale.MARGIN ? Verdict.UNKNOWN : cursor.canForceWin(attacker, plies);
    if (verdict != Verdict.UNKNOWN) {
      int bound = (verdict == Verdict.YES) == (goal > 0) ? goal : goal - 1;
      return ply > 1 ? bound : remember(frameAt(ply).key, goal, bound);
    }
    Frame frame = frameAt(ply);

    Key key = frame.key;
    cursor.key(key);
    frame.goal = goal;
    frame.moves.keepFirst(0);
    frame.pruned = scale == Scale.DISTANCE && cursor.relevantMoves(attacker, plies, frame.moves);
    // Reading the table costs more than making a forced move, and the next position has the answer.
    if (frame.moves.size() == 1 && ply > 1 && frame.isCheap()) {
      frame.firstNode = nodes++;
      return tryMoves(frame, ply, counter);
    }
    int known = table.get(key.low(), key.high());
    if (Score.settles(known, goal)) {
      return Score.settling(known, goal);
    }
    if (busy != null && !busy.claim(key, ply) && mayDefer) {
      return SKIPPED;
    }
    frame.firstNode = nodes++;
    int bound = expand(frame, ply, counter);
    if (busy != null) {
      busy.release(key, ply);
    }
    if (bound != SKIPPED) {
      int bounds = Score.with(known, goal, bound);
      table.put(key.low(), key.high(), bounds, nodes - frame.firstNode);
      currentLine.prove(ply, cursor, bounds, OptionalInt.empty(), nodes - frame.firstNode);
    }
    return bound;
  }

  /** Stores a theorem's answer near the root, where the caller will look for a move. */
  private int remember(Key key, int goal, int bound) {
    cursor.key(key);
    table.put(key.low(), key.high(), Score.with(table.get(key.low(), key.high()), goal, bound), 1);
    return bound;
  }

  private int expand(Frame frame, int ply, Meter.Counter counter) {
    int goal = frame.goal;
    if (frame.pruned) {
      evaluator.order(frame.moves);
    } else {
      cursor.legalMoves(frame.moves);
    }
    int count = frame.moves.size();
    pendingMoves += count;
    if (pendingMoves > MAX_PENDING_MOVES) {
      settledPly = -1;
      return SKIPPED;
    }
    long work = frame.usualNodes();
    // Where the work is not known yet, a book may hold the very move that a former run found.
    boolean looksFirst =
        forSums
            || work >= (long) Policy.NODES_WORTH_AN_ENHANCED_CUTOFF * count
            || (work < 0 && table.hasPins());
    int bound = looksFirst ? cutoff.bestKnown(cursor, table, scale, frame.moves, goal) : -Score.END;
    if (bound < goal) {
      // Near the root the few positions that have been finished are the easy ones.
      if (count > 1) {
        guide.order(frame.moves, ply, Math.max(work, nodes >> Math.min(2 * ply, 62)), counter);
      }
      bound = tryMoves(frame, ply, counter);
    }
    frame.record(nodes - frame.firstNode);
    pendingMoves -= count;
    return bound;
  }

  private int tryMoves(Frame frame, int ply, Meter.Counter counter) {
    Player mover = cursor.toMove();
    MoveList moves = frame.moves;
    int goal = scale.later(frame.goal);
    int count = moves.size();
    // The moves that were left out miss the goal too, but nothing more is known about them.
    int best = frame.pruned ? frame.goal - 1 : -Score.END;
    int done = 0;
    for (int i = 0; i < moves.size() && best < frame.goal; i++) {
      int move = moves.get(i);
      currentLine.enter(ply, cursor, move, done, count);
      cursor.play(move);
      boolean again = cursor.toMove() == mover;
      int bound = search(again ? goal : 1 - goal, ply + 1, 0 < i && i < count, counter);
      cursor.undo(move);
      if (busy != null && nodes % 256 == 0) {
        lookForSettled(ply);
      }
      if (settledPly <= ply) {
        return settledPly == ply ? resume() : SKIPPED;
      } else if (bound == SKIPPED) {
        moves.add(move);
      } else {
        done++;
        best = Math.max(best, scale.earlier(again ? bound : -bound));
        if (best >= frame.goal && (count > 1 || frame.pruned) && !forSums) {
          guide.reward(moves, i, ply);
        }
      }
    }
    return best;
  }

  private void lookForSettled(int ply) {
    for (int at = 0; at <= ply && at < settledPly; at++) {
      Frame frame = line[at];
      int known = table.get(frame.key.low(), frame.key.high());
      if (Score.settles(known, frame.goal)) {
        settledPly = at;
        settledBound = Score.settling(known, frame.goal);
      }
    }
  }

  private int resume() {
    settledPly = NO_PLY;
    return settledBound;
  }

  private Frame frameAt(int ply) {
    if (ply == line.length) {
      if (ply >= EndlessPlay.MAX_PLIES) {
        throw EndlessPlay.tooDeep();
      }
      line = Arrays.copyOf(line, ply + 1);
      line[ply] = new Frame();
    }
    return line[ply];
  }
}
