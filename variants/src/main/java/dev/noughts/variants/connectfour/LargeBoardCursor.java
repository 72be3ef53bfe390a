package dev.noughts.variants.connectfour;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.positional.LineCursor;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MoveOrdering;
import java.util.List;
import java.util.function.IntPredicate;

/** The cursor of a board too large for one word. It knows only which moves are forced. */
public final class LargeBoardCursor<B extends Board, M extends Move> extends LineCursor<B, M> {
  private static final List<Integer> WEIGHTS = List.of(270, 90, 30, 10);

  private final UprightBoard upright;
  private final IntPredicate isEmpty = tally::isEmpty;
  private final MoveOrdering ranking =
      new MoveOrdering(tally, new MoveOrdering.Weights(WEIGHTS, WEIGHTS));

  public LargeBoardCursor(UprightBoard upright, LineView<B, M> view) {
    super(view);
    this.upright = upright;
  }

  @Override
  public void legalMoves(MoveList into) {
    for (int column = 0; column < upright.columns(); column++) {
      int cell = upright.landing(isEmpty, column);
      if (cell >= 0) {
        int above = cell - upright.columns();
        boolean opens = above >= 0 && tally.countThrough(1 - mover(), 1, above) > 0;
        into.add(cell, opens ? -1 : ranking.weightOf(mover(), cell));
      }
    }
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    int side = sideOf(player);
    return tally.fewestNeeded(side) > marksWithin(side, plies) ? Verdict.NO : Verdict.UNKNOWN;
  }

  /** Lists a move that completes a line, or else one that stops the opponent's. */
  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    return addCompleting(mover(), into) || addCompleting(1 - mover(), into);
  }

  private boolean addCompleting(int side, MoveList into) {
    for (int column = 0; column < upright.columns(); column++) {
      int cell = upright.landing(isEmpty, column);
      if (cell >= 0 && tally.countThrough(side, 1, cell) > 0) {
        into.add(cell);
        return true;
      }
    }
    return false;
  }
}
