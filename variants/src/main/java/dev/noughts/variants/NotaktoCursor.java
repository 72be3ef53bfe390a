package dev.noughts.variants;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cursor of Notakto. A move is the index of its square in the {@link Layout}. */
final class NotaktoCursor implements Cursor<Notakto.Position, Cell> {
  private final Layout layout;
  private final Geometry geometry;
  private final OneBoard[] boards;
  private final Key boardKey = new Key();
  private int liveBoards;
  private int marks;

  NotaktoCursor(Layout layout, Set<Technique> techniques) {
    this.layout = layout;
    this.geometry = layout.geometry();
    this.boards = new OneBoard[layout.boards()];
    Arrays.setAll(
        boards, unused -> new OneBoard(geometry, new SymmetricHash(geometry, techniques)));
  }

  @Override
  public void moveTo(Notakto.Position position) {
    liveBoards = boards.length;
    marks = 0;
    for (int board = 0; board < boards.length; board++) {
      boards[board].clear();
      CellSet marked = position.in(layout).boards().get(board);
      for (int cell = marked.next(0); cell >= 0; cell = marked.next(cell + 1)) {
        play(board * geometry.cells + cell);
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

  private void addMoves(MoveList into, boolean killing) {
    for (int index = 0; index < boards.length; index++) {
      OneBoard board = boards[index];
      for (int cell = board.isDead() ? -1 : board.nextEmpty(0);
          cell >= 0;
          cell = board.nextEmpty(cell + 1)) {
        if (board.isKilledBy(cell) == killing) {
          into.add(index * geometry.cells + cell);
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

  @Override
  public Cell decode(int move) {
    return layout.cell(move);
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
    OneBoard board = boards[move / geometry.cells];
    liveBoards -= board.isDead() ? 0 : 1;
    board.change(move % geometry.cells, added);
    liveBoards += board.isDead() ? 0 : 1;
    marks += added;
  }

  /** Adds up the live boards' hashes, so that their order does not count. */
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
    final SymmetricHash hash;

    private final Geometry geometry;
    private final long[] empty;
    private final int[] needs;
    private final int[] linesByNeed;

    OneBoard(Geometry geometry, SymmetricHash hash) {
      this.geometry = geometry;
      this.hash = hash;
      empty = new long[geometry.cellWords];
      needs = new int[geometry.lines.length];
      linesByNeed = new int[geometry.lineLength + 1];
    }

    void clear() {
      hash.clear();
      Bits.fill(empty, 0, geometry.cells);
      Arrays.fill(needs, geometry.lineLength);
      Arrays.fill(linesByNeed, 0);
      linesByNeed[geometry.lineLength] = needs.length;
    }

    void change(int cell, int added) {
      Bits.flip(empty, 0, cell);
      hash.toggle(0, cell);
      for (int line : geometry.linesThrough[cell]) {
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
        for (int line : geometry.linesThrough[cell]) {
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
