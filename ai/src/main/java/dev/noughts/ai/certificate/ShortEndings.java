package dev.noughts.ai.certificate;

import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells which positions end so soon that a proof's checker sees it without a line. */
public final class ShortEndings<B extends Board, M extends Move> {
  /** Two plies more cost the checker a factor of the number of moves, so few afford them. */
  private static final int FEW_MOVES = 16;

  private final Cursor<B, M> cursor;
  private final int lookahead;
  private final boolean mustWin;
  private final Meter.Counter counter;
  private final List<MoveList> lists;

  /** Looks ahead for a proof of {@code value}, from a position that has so many {@code moves}. */
  public ShortEndings(Cursor<B, M> cursor, Value value, int moves, Meter.Counter counter) {
    this.cursor = cursor;
    this.lookahead = moves <= FEW_MOVES ? 5 : 3;
    this.mustWin = value != Value.DRAW;
    this.counter = counter;
    this.lists = Stream.generate(MoveList::new).limit(lookahead + 2L).toList();
  }

  int plies() {
    return lookahead;
  }

  /** Returns whether a position is over, or {@code side} is to move and ends it in time. */
  boolean isNear(B board, Player side) {
    cursor.moveTo(board);
    return isNear(side);
  }

  /** Returns the moves of a position after which the end is not {@link #isNear near}. */
  List<M> movesThatGoOn(B board, Player side) {
    cursor.moveTo(board);
    List<M> open = new ArrayList<>();
    MoveList moves = emptyListFor(lookahead + 1);
    cursor.legalMoves(moves);
    for (int i = 0; i < moves.size(); i++) {
      counter.poll();
      int move = moves.get(i);
      cursor.play(move);
      boolean near = isNear(side);
      cursor.undo(move);
      if (!near) {
        open.add(cursor.decode(move));
      }
    }
    return open;
  }

  private boolean isNear(Player side) {
    return cursor.outcome() != null || (cursor.toMove() == side && forces(side, lookahead));
  }

  private boolean forces(Player side, int plies) {
    counter.tick();
    Outcome end = cursor.outcome();
    if (end != null) {
      return end == Outcome.winFor(side) || (end == Outcome.DRAW && !mustWin);
    } else if (plies == 0) {
      return false;
    }
    Verdict wins = cursor.canForceWin(side, plies);
    if (wins == Verdict.YES || (wins == Verdict.NO && mustWin)) {
      return wins == Verdict.YES;
    }
    boolean choosing = cursor.toMove() == side;
    MoveList moves = emptyListFor(plies);
    if (!mustWin || !cursor.relevantMoves(side, plies, moves)) {
      cursor.legalMoves(moves);
    }
    for (int i = 0; i < moves.size(); i++) {
      int move = moves.get(i);
      cursor.play(move);
      boolean forced = forces(side, plies - 1);
      cursor.undo(move);
      if (forced == choosing) {
        return choosing;
      }
    }
    return !choosing;
  }

  private MoveList emptyListFor(int plies) {
    MoveList moves = lists.get(plies);
    moves.keepFirst(0);
    return moves;
  }
}
