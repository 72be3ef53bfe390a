package dev.noughts.variants.gomoku;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.ZobristHash;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.positional.Theorem;
import org.jspecify.annotations.Nullable;

/**
 * The cursor of five in a row. Play with a model needs only the {@link Patterns}. Most queries of a
 * proof search are delegated to a {@link MakerMakerCursor}, which is updated lazily so that play
 * does not pay for it.
 */
public final class GomokuCursor<B extends Board, M extends Move> implements FeatureCursor<B, M> {
  /** With more empty cells than this, the theorems that prove draws are not worth asking. */
  private static final int FEW_CELLS = 64;

  private final LineView<B, M> view;
  private final Patterns patterns;
  private final VcfSearch vcf;
  private final CandidateMoves candidates;
  private final ZobristHash hash;
  private final Cursor<B, M> lines;
  private final int[] played;
  private int plies;
  private int pliesInLines;
  private int marks;
  private boolean five;

  public GomokuCursor(Box box, LineView<B, M> view) {
    this.view = view;
    patterns = new Patterns(box);
    vcf = new VcfSearch(patterns);
    candidates = new CandidateMoves(patterns);
    hash = new ZobristHash(view.symmetries());
    lines = new MakerMakerCursor<>(view, Theorem.holdingFor(view.lines()));
    played = new int[box.cells()];
  }

  Patterns patterns() {
    return patterns;
  }

  @Override
  public void moveTo(B board) {
    Marks position = view.marks().apply(board);
    patterns.moveTo(position);
    lines.moveTo(board);
    hash.clear();
    for (int cell = 0; cell < patterns.cells; cell++) {
      if (position.markAt(cell) != Grid.Square.EMPTY) {
        hash.add(position.crosses().has(cell) ? 0 : 1, cell);
      }
    }
    plies = 0;
    pliesInLines = 0;
    marks = position.crosses().size() + position.noughts().size();
    five = position.hasLine();
  }

  @Override
  public Player toMove() {
    return mover() == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public @Nullable Outcome outcome() {
    return five
        ? Outcome.winFor(toMove().opponent())
        : marks == patterns.cells ? Outcome.DRAW : null;
  }

  @Override
  public M decode(int move) {
    return view.move().apply(move);
  }

  @Override
  public void play(int move) {
    five = patterns.threat(mover(), move) == Threat.FIVE;
    patterns.mark(mover(), move);
    hash.add(mover(), move);
    played[plies++] = move;
    marks++;
  }

  @Override
  public void undo(int move) {
    marks--;
    if (pliesInLines > --plies) {
      lines.undo(played[--pliesInLines]);
    }
    hash.remove(mover(), move);
    patterns.unmark(mover(), move);
    five = false;
  }

  @Override
  public void key(Key into) {
    hash.key(into);
  }

  @Override
  public int estimate() {
    return lines().estimate();
  }

  @Override
  public void features(Features.Sink into) {
    PatternFeatures.list(patterns, into);
  }

  @Override
  public boolean changedFeatures(Features.Sink into) {
    PatternFeatures.listChanges(patterns, into);
    return true;
  }

  @Override
  public void moveFeatures(int move, Features.Sink into) {
    PatternFeatures.listMove(patterns, move, into);
  }

  @Override
  public boolean isForced() {
    return patterns.isForced(0) || patterns.isForced(1);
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
      if (vcf.wins(mover())) {
        return attacking ? Verdict.YES : Verdict.NO;
      } else if (!attacking && patterns.count(1 - mover(), Threat.FIVE) > 1) {
        return Verdict.YES;
      } else if (patterns.cells - marks > FEW_CELLS) {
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
  public int longestWin(Player player, int most) {
    return lines().longestWin(player, most);
  }

  @Override
  public boolean relevantMoves(Player player, int most, MoveList into) {
    return lines().relevantMoves(player, most, into);
  }

  @Override
  public void forcingMoves(MoveList into) {
    lines().forcingMoves(into);
  }

  @Override
  public void immediateThreats(MoveList into) {
    lines().immediateThreats(into);
  }

  private Cursor<B, M> lines() {
    while (pliesInLines < plies) {
      lines.play(played[pliesInLines++]);
    }
    return lines;
  }

  private int mover() {
    return marks & 1;
  }
}
