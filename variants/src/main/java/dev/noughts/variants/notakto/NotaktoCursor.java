package dev.noughts.variants.notakto;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.ZobristHash;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The cursor of Notakto. A move is the index of its square, counted on from board to board. */
public final class NotaktoCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private final LineSet lines;
  private final Function<B, List<CellSet>> marksOf;
  private final IntFunction<M> moveOn;
  private final OneBoard[] boards;
  private final Key boardKey = new Key();
  private int liveBoards;
  private int marks;

  public NotaktoCursor(
      LineSet lines, int boards, Function<B, List<CellSet>> marksOf, IntFunction<M> moveOn) {
    this.lines = lines;
    this.marksOf = marksOf;
    this.moveOn = moveOn;
    this.boards = new OneBoard[boards];
    Arrays.setAll(this.boards, unused -> new OneBoard(lines));
  }

  @Override
  public void moveTo(B position) {
    liveBoards = boards.length;
    marks = 0;
    for (int board = 0; board < boards.length; board++) {
      boards[board].clear();
      CellSet marked = marksOf.apply(position).get(board);
      for (int cell = marked.next(0); cell >= 0; cell = marked.next(cell + 1)) {
        play(board * lines.cells + cell);
      }
    }
  }

  @Override
  public Player toMove() {
    return marks % 2 == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public @Nullable Outcome outcome() {
    return liveBoards == 0 ? Outcome.winFor(toMove()) : null;
  }

  /** Lists last the moves that kill a board. */
  @Override
  public void legalMoves(MoveList into) {
    addMoves(into, /* killing= */ false);
    addMoves(into, /* killing= */ true);
  }

  /** Killing the last board loses at once, so such a move is searched only if there is no other. */
  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    if (liveBoards == 1) {
      addMoves(into, /* killing= */ false);
    }
    return into.size() > 0;
  }

  private void addMoves(MoveList into, boolean killing) {
    for (int index = 0; index < boards.length; index++) {
      OneBoard board = boards[index];
      for (int cell = board.isDead() ? -1 : board.nextEmpty(0);
          cell >= 0;
          cell = board.nextEmpty(cell + 1)) {
        if (board.isKilledBy(cell) == killing) {
          into.add(index * lines.cells + cell);
        }
      }
    }
  }

  /** The game lasts until every board has a line, and a player wins only by the opponent's move. */
  @Override
  public Verdict canForceWin(Player player, int plies) {
    int shortest = 0;
    for (OneBoard board : boards) {
      shortest += board.fewestNeeded();
    }
    boolean ownMoveIsLast = (shortest % 2 == 1) == (player == toMove());
    return shortest + (ownMoveIsLast ? 1 : 0) > plies ? Verdict.NO : Verdict.UNKNOWN;
  }

  /** The winner is the side to move at the end, which fixes the parity of a win's length. */
  @Override
  public int longestWin(Player player, int plies) {
    return plies == UNLIMITED || (plies % 2 == 0) == (player == toMove()) ? plies : plies - 1;
  }

  @Override
  public M decode(int move) {
    return moveOn.apply(move);
  }

  @Override
  public void play(int move) {
    change(move, 1);
  }

  @Override
  public void undo(int move) {
    change(move, -1);
  }

  private void change(int move, int added) {
    OneBoard board = boards[move / lines.cells];
    liveBoards -= board.isDead() ? 0 : 1;
    board.change(move % lines.cells, added);
    liveBoards += board.isDead() ? 0 : 1;
    marks += added;
  }

  /** Adds up the live boards' hashes, so that the key does not depend on their order. */
  @Override
  public void key(Key into) {
    long low = 0;
    long high = 0;
    for (OneBoard board : boards) {
      if (!board.isDead()) {
        board.hash.key(boardKey);
        // The constant tells an empty board from a dead one.
        low += boardKey.low() ^ 0x9E3779B97F4A7C15L;
        high += boardKey.high() ^ 0xC2B2AE3D27D4EB4FL;
      }
    }
    into.set(low, high);
  }

  /** One board, with the marks that each of its lines still needs. */
  private static final class OneBoard {
    final ZobristHash hash;

    private final LineSet lines;
    private final long[] empty;
    private final int[] needs;
    private final int[] linesByNeed;

    OneBoard(LineSet lines) {
      this.lines = lines;
      hash = new ZobristHash(lines.symmetries());
      empty = new long[lines.cellWords];
      needs = new int[lines.lines.length];
      linesByNeed = new int[lines.longest + 1];
    }

    void clear() {
      hash.clear();
      Bits.fill(empty, 0, lines.cells);
      Arrays.fill(needs, lines.longest);
      Arrays.fill(linesByNeed, 0);
      linesByNeed[lines.longest] = needs.length;
    }

    void change(int cell, int added) {
      Bits.flip(empty, 0, cell);
      if (added > 0) {
        hash.add(0, cell);
      } else {
        hash.remove(0, cell);
      }
      for (int line : lines.linesThrough[cell]) {
        linesByNeed[needs[line]]--;
        needs[line] -= added;
        linesByNeed[needs[line]]++;
      }
    }

    boolean isDead() {
      return linesByNeed[0] > 0;
    }

    int nextEmpty(int cell) {
      return Bits.next(empty, 0, empty.length, cell);
    }

    boolean isKilledBy(int cell) {
      if (linesByNeed[1] > 0) {
        for (int line : lines.linesThrough[cell]) {
          if (needs[line] == 1) {
            return true;
          }
        }
      }
      return false;
    }

    int fewestNeeded() {
      int need = 0;
      while (linesByNeed[need] == 0) {
        need++;
      }
      return need;
    }
  }
}
