package dev.noughts.variants.gomoku;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.LineView;

/**
 * The cursor of Renju. Its theorems are those of {@link RenjuThreats}. The lines only order the
 * moves, and show where O can block them all.
 */
final class RenjuCursor<B extends Board, M extends Move> extends PatternCursor<B, M> {
  private final RenjuThreats threats = new RenjuThreats(patterns);
  private final VcfSearch vcf = new VcfSearch(patterns, threats);
  private final CandidateMoves candidates = new CandidateMoves(patterns);
  private final MoveList unchecked = new MoveList();

  RenjuCursor(Box box, LineView<B, M> view) {
    super(box, view);
  }

  @Override
  boolean mustPass() {
    return mover() == 0 && !threats.crossesCanMove();
  }

  /** Returns false only if X has a move at each of its turns within so many plies. */
  private boolean mayPassWithin(int plies) {
    int most = Math.min(plies, emptyCells());
    return Fouls.mayCover(emptyCells() - most, crosses() + (most + 1) / 2)
        && (most > 3 || !threats.hasMovesToSpare());
  }

  /** After a pass, a win can take any number of plies. */
  @Override
  public int longestWin(Player player, int most) {
    return mayPassWithin(most) ? Math.min(most, emptyCells()) : super.longestWin(player, most);
  }

  @Override
  public void legalMoves(MoveList into) {
    lines().legalMoves(unchecked);
    addAllowed(into);
  }

  @Override
  public void candidateMoves(MoveList into) {
    if (!threats.listUrgent(mover(), into)) {
      lines().candidateMoves(unchecked);
      addAllowed(into);
    }
    if (into.size() == 0) {
      legalMoves(into);
    }
  }

  @Override
  public void movesToRank(MoveList into) {
    if (!threats.listUrgent(mover(), into)) {
      candidates.listUseful(mover() == 0 ? unchecked : into);
      addAllowed(into);
    }
    if (into.size() == 0) {
      candidateMoves(into);
    }
  }

  @Override
  public Verdict canForceWin(Player player, int most) {
    boolean attacking = player == toMove();
    if (vcf.wins(mover(), attacking ? most : UNLIMITED)) {
      return attacking ? Verdict.YES : Verdict.NO;
    } else if (player == Player.SECOND && most > 1 && mayPassWithin(most)) {
      return Verdict.UNKNOWN; // The other arguments count on O having only every other move.
    } else if (most < (attacking ? 3 : 2)) {
      return Verdict.NO;
    }
    return most != UNLIMITED || isNearlyFull()
        ? lines().canForceWin(player, most)
        : Verdict.UNKNOWN;
  }

  @Override
  public boolean relevantMoves(Player player, int most, MoveList into) {
    if (!threats.listUrgent(mover(), into)) {
      lines().relevantMoves(player, most, unchecked);
      addAllowed(into);
    }
    return into.size() > 0;
  }

  @Override
  public void forcingMoves(MoveList into) {
    if (!threats.listUrgent(mover(), into)) {
      lines().forcingMoves(unchecked);
      addAllowed(into);
    }
  }

  @Override
  public void immediateThreats(MoveList into) {
    lines().immediateThreats(unchecked);
    addAllowed(into);
  }

  /** Moves the legal ones of the unchecked moves to another list. */
  private void addAllowed(MoveList into) {
    for (int i = 0; i < unchecked.size(); i++) {
      if (threats.allows(mover(), unchecked.get(i))) {
        into.add(unchecked.get(i));
      }
    }
    unchecked.keepFirst(0);
  }
}
