package dev.noughts.variants.positional;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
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

  /** Lists first the cells that neither extend the mover's lines nor block the opponent's. */
  @Override
  public void legalMoves(MoveList into) {
    ranking.addAll(mover(), tally.emptyCells(cells), into);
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
