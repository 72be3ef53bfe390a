package dev.noughts.variants.positional;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.Bits;
import java.util.List;

/** The cursor of misère Tic-Tac-Toe. None of the normal game's theorems hold here. */
public final class MisereCursor<B extends Board, M extends Move> extends LineCursor<B, M> {
  // A cell that completes a line is worse than any other.
  private static final MoveOrdering.Weights WEIGHTS =
      new MoveOrdering.Weights(
          List.of(-100_000, -162, -54, -18, -6), List.of(-243, -81, -27, -9, -3));

  private final MoveOrdering ranking = new MoveOrdering(tally, WEIGHTS);
  private final long[] cells = new long[lines.cellWords];

  public MisereCursor(LineView<B, M> view) {
    super(view);
  }

  @Override
  Player winnerOfLine(Player maker) {
    return maker.opponent();
  }

  /**
   * Lists first a move that mirrors, and then the cells that neither extend the mover's lines nor
   * block the opponent's.
   */
  @Override
  public void legalMoves(MoveList into) {
    tally.emptyCells(cells);
    int mirroring = mirroringMove();
    if (mirroring != LineTally.NONE) {
      into.add(mirroring, Integer.MAX_VALUE);
      Bits.flip(cells, 0, mirroring);
    }
    ranking.addAll(mover(), cells, into);
  }

  /**
   * Returns the move that keeps the marks symmetric about a marked centre. With lines from side to
   * side, X never loses that way, since O has made each line first. Here it only orders the search.
   */
  private int mirroringMove() {
    int last = lines.cells - 1;
    if (last % 2 == 1 || mover() == 1) {
      return LineTally.NONE;
    }
    int found = tally.isEmpty(last / 2) ? last / 2 : LineTally.NONE;
    for (int cell = 0; cell < last / 2; cell++) {
      if (tally.isEmpty(cell) != tally.isEmpty(last - cell)) {
        if (found != LineTally.NONE) {
          return LineTally.NONE;
        }
        found = tally.isEmpty(cell) ? cell : last - cell;
      }
    }
    return found;
  }

  @Override
  public void candidateMoves(MoveList into) {
    legalMoves(into);
    into.keepFirst(CANDIDATES);
  }

  /**
   * A player wins only when the opponent completes a line, so the opponent needs enough moves for
   * one.
   */
  @Override
  public Verdict canForceWin(Player player, int plies) {
    int loser = sideOf(player.opponent());
    return tally.fewestNeeded(loser) > marksWithin(loser, plies) ? Verdict.NO : Verdict.UNKNOWN;
  }
}
