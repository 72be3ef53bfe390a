package dev.noughts.variants.gomoku;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.RelevanceZone;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.LineView;

/** The cursor of five in a row where any empty cell may be marked. */
final class GomokuCursor<B extends Board, M extends Move> extends PatternCursor<B, M> {
  private final VcfSearch vcf = new VcfSearch(patterns, new GomokuThreats(patterns));
  private final CandidateMoves candidates = new CandidateMoves(patterns);

  private final LinkFeatures links;

  GomokuCursor(Box box, LineView<B, M> view) {
    super(box, view);
    links = new LinkFeatures(patterns, box.columns());
  }

  @Override
  public void features(Features.Sink into) {
    super.features(into);
    links.list(into);
  }

  @Override
  public boolean changedFeatures(Features.Sink into) {
    links.listChanges(into);
    return super.changedFeatures(into);
  }

  @Override
  public void candidateMoves(MoveList into) {
    candidates.listUrgent(mover(), into);
    if (into.size() == 0) {
      lines().candidateMoves(into);
    }
  }

  @Override
  public void movesToRank(MoveList into) {
    candidates.listUrgent(mover(), into);
    if (into.size() == 0) {
      candidates.listUseful(into);
    }
    if (into.size() == 0) {
      lines().candidateMoves(into);
    }
  }

  @Override
  public Verdict canForceWin(Player player, int most) {
    if (most == UNLIMITED) {
      boolean attacking = player == toMove();
      if (vcf.wins(mover(), UNLIMITED)) {
        return attacking ? Verdict.YES : Verdict.NO;
      } else if (!attacking && patterns.count(1 - mover(), Threat.FIVE) > 1) {
        return Verdict.YES;
      } else if (!isNearlyFull()) {
        return Verdict.UNKNOWN;
      }
    }
    return lines().canForceWin(player, most);
  }

  @Override
  public void legalMoves(MoveList into) {
    lines().legalMoves(into);
  }

  @Override
  public boolean relevantMoves(Player player, int most, MoveList into) {
    if (most == UNLIMITED) {
      candidates.listUrgent(mover(), into);
    }
    return into.size() > 0 || lines().relevantMoves(player, most, into);
  }

  @Override
  public boolean relevanceZone(Player player, RelevanceZone into) {
    return lines().relevanceZone(player, into);
  }

  @Override
  public void forcingMoves(MoveList into) {
    lines().forcingMoves(into);
  }

  @Override
  public void immediateThreats(MoveList into) {
    lines().immediateThreats(into);
  }
}
