package dev.noughts.ai;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search behind every proof: alpha-beta with a null window over a transposition table.
 *
 * <p>It asks only whether the {@link Score} of a position reaches a goal. The answer is a bound: at
 * or above the goal it is a lower one, and below the goal an upper one. One thread uses an
 * instance; several instances work together through the table and their {@link Claims}.
 */
final class Minimax {
  /** Returned for a position left to another thread, or when an earlier one has been settled. */
  private static final int SKIPPED = Integer.MIN_VALUE;

  /** A line that leaves more moves untried than this is past all hope of a proof. */
  private static final int MAX_PENDING_MOVES = 400_000;

  /** What the search keeps for each position on the current line. */
  private static final class Frame {
    final Key key = new Key();
    final MoveList moves = new MoveList();
    int goal;
  }

  private final Cursor<?, ?> cursor;
  private final Table table;
  private final boolean peek;
  private final Key peeked = new Key();
  private final List<Frame> line = new ArrayList<>();
  private @Nullable Claims claims;
  private long nodes;
  private int pendingMoves;

  // The ply of a position on the line that another thread has settled, and its bound.
  private int settledPly;
  private int settledBound;

  /**
   * With {@code peek}, the table is asked about every move before any is searched. That pays where
   * moves are cheap and many orders of them meet, and costs where the first move is mostly right.
   */
  Minimax(Cursor<?, ?> cursor, Table table, boolean peek) {
    this.peek = peek;
    this.cursor = cursor;
    this.table = table;
  }

  /** Returns whether {@code player} can force a win within {@code plies} from the cursor. */
  boolean wins(Player player, int plies, Meter.Counter counter, @Nullable Claims claims) {
    this.claims = claims;
    pendingMoves = 0;
    settledPly = Integer.MAX_VALUE;
    boolean toMove = player == cursor.toMove();
    int goal = toMove ? Score.winWithin(plies) : 1 - Score.winWithin(plies);
    return (search(goal, 0, false, counter) >= goal) == toMove;
  }

  private int search(int goal, int ply, boolean mayDefer, Meter.Counter counter) {
    counter.tick();
    Outcome outcome = cursor.outcome();
    if (outcome != null) {
      return Score.of(outcome, cursor.toMove());
    }
    // An unfinished game lasts at least one more ply.
    if (goal >= Score.END || goal <= 1 - Score.END) {
      return Integer.signum(goal) * (Score.END - 1);
    }

    Frame frame = frameAt(ply);
    frame.goal = goal;
    cursor.key(frame.key);
    int known = boundsOf(frame);
    if (Score.settles(known, goal)) {
      return Score.settling(known, goal);
    }
    if (claims != null && !claims.claim(frame.key, ply) && mayDefer) {
      return SKIPPED;
    }

    long before = nodes++;
    int bound = expand(frame, ply, counter);
    if (claims != null) {
      claims.release(frame.key, ply);
    }
    if (bound != SKIPPED) {
      int lower = bound >= goal ? bound : Score.lower(known);
      int upper = bound >= goal ? Score.upper(known) : bound;
      table.put(frame.key.low(), frame.key.high(), Score.bounds(lower, upper), nodes - before);
    }
    return bound;
  }

  /** Puts the goal to the game's theorems as "can the attacker win?", and else tries the moves. */
  private int expand(Frame frame, int ply, Meter.Counter counter) {
    int goal = frame.goal;
    Player attacker = goal > 0 ? cursor.toMove() : cursor.toMove().opponent();
    int plies = Score.plies(goal > 0 ? goal : 1 - goal);
    Verdict verdict = cursor.canForceWin(attacker, plies);
    if (verdict != Verdict.UNKNOWN) {
      return (verdict == Verdict.YES) == (goal > 0) ? goal : goal - 1;
    }

    frame.moves.keepFirst(0);
    boolean pruned = cursor.relevantMoves(attacker, plies, frame.moves);
    if (!pruned) {
      cursor.legalMoves(frame.moves);
    }
    int count = frame.moves.size();
    pendingMoves += count;
    if (pendingMoves > MAX_PENDING_MOVES) {
      throw new Meter.Stop();
    }
    int bound = tryMoves(frame, ply, counter);
    pendingMoves -= count;
    // Of the moves left out, all that is known is that they miss the goal too.
    return pruned && bound != SKIPPED ? Math.max(bound, goal - 1) : bound;
  }

  private int tryMoves(Frame frame, int ply, Meter.Counter counter) {
    MoveList moves = frame.moves;
    Player mover = cursor.toMove();
    int goal = Score.later(frame.goal);
    int count = moves.size();
    int best = peek ? bestKnown(frame) : -Score.END;
    for (int i = 0; i < moves.size() && best < frame.goal; i++) {
      int move = moves.get(i);
      cursor.play(move);
      boolean again = cursor.toMove() == mover;
      int bound = search(again ? goal : 1 - goal, ply + 1, 0 < i && i < count, counter);
      cursor.undo(move);

      if (claims != null && overtaken(ply)) {
        return settledPly == ply ? resume() : SKIPPED;
      } else if (bound == SKIPPED) {
        moves.add(move);
      } else {
        best = Math.max(best, Score.earlier(again ? bound : -bound));
      }
    }
    return best;
  }

  /** Returns the most that the table already promises for one of the moves. */
  private int bestKnown(Frame frame) {
    Player mover = cursor.toMove();
    int best = -Score.END;
    for (int i = 1; i < frame.moves.size() && best < frame.goal; i++) {
      cursor.play(frame.moves.get(i));
      cursor.key(peeked);
      int known = table.get(peeked.low(), peeked.high());
      int atLeast = cursor.toMove() == mover ? Score.lower(known) : -Score.upper(known);
      best = Math.max(best, Score.earlier(atLeast));
      cursor.undo(frame.moves.get(i));
    }
    return best;
  }

  /** Returns whether another thread has settled a position on the line, looking now and then. */
  private boolean overtaken(int ply) {
    if (nodes % 256 == 0) {
      for (int at = 0; at <= ply && at < settledPly; at++) {
        Frame frame = line.get(at);
        int known = boundsOf(frame);
        if (Score.settles(known, frame.goal)) {
          settledPly = at;
          settledBound = Score.settling(known, frame.goal);
        }
      }
    }
    return settledPly <= ply;
  }

  private int resume() {
    settledPly = Integer.MAX_VALUE;
    return settledBound;
  }

  private int boundsOf(Frame frame) {
    return table.get(frame.key.low(), frame.key.high());
  }

  private Frame frameAt(int ply) {
    if (ply == line.size()) {
      if (ply >= EndlessGameException.MAX_PLIES) {
        throw EndlessGameException.tooDeep();
      }
      line.add(new Frame());
    }
    return line.get(ply);
  }
}
