package dev.noughts.ai.solve;

import dev.noughts.ai.limits.Endless;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta with a null window over a transposition table.
 *
 * <p>It asks only whether the {@link Score} of a position reaches a goal. The answer is a bound: at
 * or above the goal it is a lower one, and below the goal an upper one. One thread uses an
 * instance; several instances work together through the table and their {@link BusyPositions}.
 */
final class AlphaBeta implements Search {
  /** A line that leaves more moves untried than this is past all hope of a proof. */
  static final int MAX_PENDING_MOVES = 400_000;

  /** Returned for a position left to another thread, or on the way back to an earlier one. */
  private static final int SKIPPED = Integer.MIN_VALUE;

  private static final int NO_PLY = Integer.MAX_VALUE;

  /** What the search keeps for each position on the current line. */
  private static final class Frame {
    final Key key = new Key();
    final MoveList moves = new MoveList();
    final EnhancedCutoff cutoff;
    int goal;
    long firstNode;

    Frame(EnhancedCutoff cutoff) {
      this.cutoff = cutoff;
    }
  }

  private final Cursor<?, ?> cursor;
  private final Table table;
  private final int cutoffNodes;
  private final @Nullable BusyPositions busy;
  private final CurrentLine currentLine = new CurrentLine();
  private Frame[] line = {};
  private long nodes;
  private int pendingMoves;

  // The ply to return to, because another thread has settled it at this bound; or -1 to give up.
  private int settledPly;
  private int settledBound;

  AlphaBeta(Cursor<?, ?> cursor, Table table, int cutoffNodes, @Nullable BusyPositions busy) {
    this.cutoffNodes = cutoffNodes;
    this.cursor = cursor;
    this.table = table;
    this.busy = busy;
  }

  @Override
  public CurrentLine currentLine() {
    return currentLine;
  }

  @Override
  public Answer answer(Player player, int plies, Meter.Counter counter) {
    pendingMoves = 0;
    settledPly = NO_PLY;
    boolean toMove = player == cursor.toMove();
    int goal = Score.goal(toMove, plies);
    int bound = search(goal, 0, false, counter);
    return bound == SKIPPED ? Answer.DECLINED : Answer.of((bound >= goal) == toMove);
  }

  /**
   * Judges an unwound search by the positions that it entered early on and never came back to. Of
   * every two of them, one needs all its moves tried.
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
      return Score.of(outcome, mover);
    }
    // An unfinished game lasts at least one more ply.
    if (goal >= Score.END || goal <= 1 - Score.END) {
      return Integer.signum(goal) * (Score.END - 1);
    }
    // The game's theorems are asked first: most cost less than a read that misses the cache.
    Player attacker = goal > 0 ? mover : mover.opponent();
    int plies = Score.plies(goal > 0 ? goal : 1 - goal);
    Verdict verdict = cursor.canForceWin(attacker, plies);
    if (verdict != Verdict.UNKNOWN) {
      int bound = (verdict == Verdict.YES) == (goal > 0) ? goal : goal - 1;
      return ply > 1 ? bound : remember(frameAt(ply).key, goal, bound);
    }
    Frame frame = frameAt(ply);
    Key key = frame.key;
    cursor.key(key);
    int known = table.get(key.low(), key.high());
    if (Score.settles(known, goal)) {
      return Score.settling(known, goal);
    }
    if (busy != null && !busy.claim(key, ply) && mayDefer) {
      return SKIPPED;
    }
    frame.goal = goal;
    frame.firstNode = nodes++;
    int bound = expand(frame, attacker, plies, ply, counter);
    if (busy != null) {
      busy.release(key, ply);
    }
    if (bound != SKIPPED) {
      table.put(key.low(), key.high(), Score.with(known, goal, bound), nodes - frame.firstNode);
    }
    return bound;
  }

  /** Stores a theorem's answer near the root, where the caller will look for a move. */
  private int remember(Key key, int goal, int bound) {
    cursor.key(key);
    table.put(key.low(), key.high(), Score.with(table.get(key.low(), key.high()), goal, bound), 1);
    return bound;
  }

  private int expand(Frame frame, Player attacker, int plies, int ply, Meter.Counter counter) {
    int goal = frame.goal;
    frame.moves.keepFirst(0);
    boolean pruned = cursor.relevantMoves(attacker, plies, frame.moves);
    if (!pruned) {
      cursor.legalMoves(frame.moves);
    }
    int count = frame.moves.size();
    pendingMoves += count;
    if (pendingMoves > MAX_PENDING_MOVES) {
      settledPly = -1;
      return SKIPPED;
    }
    int bound = frame.cutoff.bestKnown(cursor, table, frame.moves, goal);
    if (bound < goal) {
      bound = tryMoves(frame, ply, counter);
    }
    frame.cutoff.record(nodes - frame.firstNode);
    pendingMoves -= count;
    // Of the moves left out, all that is known is that they miss the goal too.
    return pruned && bound != SKIPPED ? Math.max(bound, goal - 1) : bound;
  }

  private int tryMoves(Frame frame, int ply, Meter.Counter counter) {
    Player mover = cursor.toMove();
    MoveList moves = frame.moves;
    int goal = Score.later(frame.goal);
    int count = moves.size();
    int best = -Score.END;
    for (int i = 0; i < moves.size() && best < frame.goal; i++) {
      int move = moves.get(i);
      currentLine.enter(ply, cursor, move);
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
        best = Math.max(best, Score.earlier(again ? bound : -bound));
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
      if (ply >= Endless.MAX_PLIES) {
        throw Endless.tooDeep();
      }
      line = Arrays.copyOf(line, ply + 1);
      line[ply] = new Frame(new EnhancedCutoff(cutoffNodes));
    }
    return line[ply];
  }
}
