package dev.noughts.variants.notakto;

import com.google.common.primitives.Longs;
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
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The cursor of Notakto on one board of at most 64 cells, as bitboards. A move is its cell.
 *
 * <p>A move is safe if it completes no line, and a player with no safe move loses. The last empty
 * cell of a line is never safe again, so the other lines through it cannot be completed. A safe
 * cell on no remaining line is only a pass, and all passes are equivalent. Once only passes are
 * left, their parity decides the game.
 */
public final class SmallBoardCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private final SmallBoard board;
  private final Function<B, CellSet> marksOf;
  private final IntFunction<M> moveOn;

  // These stacks are indexed by the number of marks on the board.
  private final long[] unsafe;
  private final long[][] images;
  private final long[] least;

  private long marks;
  private int count;
  private boolean dead;

  public SmallBoardCursor(SmallBoard board, Function<B, CellSet> marksOf, IntFunction<M> moveOn) {
    this.board = board;
    this.marksOf = marksOf;
    this.moveOn = moveOn;
    int counts = Long.bitCount(board.emptyCells(0)) + 1;
    unsafe = new long[counts];
    least = new long[counts];
    images = new long[counts][board.symmetries()];
  }

  @Override
  public void moveTo(B position) {
    marks = marksOf.apply(position).mask();
    count = Long.bitCount(marks);
    dead = board.fewestNeeded(marks) == 0;
    unsafe[count] = board.completingCells(marks);
    images[count] = board.images(marks);
    least[count] = Longs.min(images[count]);
  }

  @Override
  public Player toMove() {
    return count % 2 == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public @Nullable Outcome outcome() {
    return dead ? Outcome.winFor(toMove()) : null;
  }

  @Override
  public M decode(int move) {
    return moveOn.apply(move);
  }

  @Override
  public void play(int move) {
    dead = (unsafe[count] & (1L << move)) != 0;
    marks |= 1L << move;
    count++;
    unsafe[count] = unsafe[count - 1] | board.completingCells(marks, move);
    least[count] = board.imagesWith(images[count - 1], move, images[count]);
  }

  @Override
  public void undo(int move) {
    dead = false;
    marks ^= 1L << move;
    count--;
  }

  @Override
  public void key(Key into) {
    into.set(least[count], 0);
  }

  @Override
  public void legalMoves(MoveList into) {
    addAll(safeCells(), into);
    addAll(unsafe[count], into);
  }

  @Override
  public void candidateMoves(MoveList into) {
    long safe = safeCells();
    long preferred = ParityGuess.preferred(board, marks, safe);
    if (preferred == safe) {
      legalMoves(into);
    } else {
      addAll(preferred, into);
    }
  }

  @Override
  public int longestWin(Player player, int plies) {
    int most = Math.min(plies, Long.bitCount(safeCells()) + 1);
    return (most % 2 == 0) == (player == toMove()) ? most : most - 1;
  }

  /** The loser may complete a line sooner, but is forced to only when the safe moves run out. */
  @Override
  public Verdict canForceWin(Player player, int plies) {
    if (board.cellsOnOpenLines(unsafe[count]) == 0) {
      return longestWin(player, plies) == Long.bitCount(safeCells()) + 1 ? Verdict.YES : Verdict.NO;
    }
    return plies < Long.SIZE && board.fewestNeeded(marks) > plies ? Verdict.NO : Verdict.UNKNOWN;
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    long safe = safeCells();
    long onLines = safe & board.cellsOnOpenLines(unsafe[count]);
    addAll(onLines | Long.lowestOneBit(safe & ~onLines), into);
    return true;
  }

  private long safeCells() {
    return board.emptyCells(marks | unsafe[count]);
  }

  private static void addAll(long cells, MoveList into) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      into.add(Bits.lowest(rest));
    }
  }
}
