package dev.noughts.variants.positional;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.ZobristHash;
import org.jspecify.annotations.Nullable;

/**
 * The base of the cursors of positional games. It makes and unmakes moves, and computes the Zobrist
 * key and the static evaluation. A move is the number of its cell.
 */
public abstract class LineCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  static final int CANDIDATES = 12;

  protected final LineTally tally;
  final LineSet lines;
  private final LineView<B, M> view;
  private final ZobristHash hash;

  /** 1 after an odd number of passes, and else 0. */
  private int passes;

  protected LineCursor(LineView<B, M> view) {
    this.view = view;
    lines = view.lines();
    tally = new LineTally(lines);
    hash = new ZobristHash(view.symmetries());
  }

  /** Returns the player who wins once {@code maker} has completed a line. */
  Player winnerOfLine(Player maker) {
    return maker;
  }

  @Override
  public final void moveTo(B board) {
    tally.clear();
    hash.clear();
    Marks marks = view.marks().apply(board);
    for (Player player : Player.values()) {
      CellSet cells = marks.of(player);
      for (int cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
        tally.mark(sideOf(player), cell);
        hash.add(sideOf(player), cell);
      }
    }
    passes = (lines.cells - tally.emptyCount() + sideOf(marks.toMove())) & 1;
  }

  /** Makes a pass, or takes it back. The key does not show it. */
  public final void switchTurn() {
    passes ^= 1;
  }

  @Override
  public final Player toMove() {
    return mover() == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public final @Nullable Outcome outcome() {
    if (tally.hasLine(1 - mover(), 0)) {
      return Outcome.winFor(winnerOfLine(toMove().opponent()));
    }
    return tally.emptyCount() == 0 ? Outcome.DRAW : null;
  }

  @Override
  public final M decode(int move) {
    return view.move().apply(move);
  }

  @Override
  public final void play(int move) {
    hash.add(mover(), move);
    tally.mark(mover(), move);
  }

  @Override
  public final void undo(int move) {
    tally.unmark(move);
    hash.remove(mover(), move);
  }

  @Override
  public final void key(Key into) {
    hash.key(into);
  }

  /**
   * The last move belongs to whoever completes the line, and there are only so many empty cells.
   */
  @Override
  public final int longestWin(Player player, int plies) {
    int maker = sideOf(winnerOfLine(player));
    return Math.max(0, 2 * marksWithin(maker, plies) - (maker == mover() ? 1 : 0));
  }

  @Override
  public final int estimate() {
    int lead = LineEstimate.of(tally, mover());
    return winnerOfLine(toMove()) == toMove() ? lead : -lead;
  }

  protected final int mover() {
    return (lines.cells - tally.emptyCount() + passes) & 1;
  }

  protected static int sideOf(Player player) {
    return player == Player.FIRST ? 0 : 1;
  }

  /** Returns how many marks a side gets to make within {@code plies}. */
  protected final int marksWithin(int side, int plies) {
    return (Math.min(plies, tally.emptyCount()) + (side == mover() ? 1 : 0)) / 2;
  }
}
