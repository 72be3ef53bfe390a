package dev.noughts.variants.gomoku;

import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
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
 * The cursor of five in a row. Heuristic play needs only the {@link Patterns}. Most queries of a
 * proof search are delegated to a {@link MakerMakerCursor}, which is updated lazily so that play
 * does not pay for it.
 */
public final class GomokuCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private static final int MAX_ESTIMATE = 10_000;

  /** With more empty cells than this, the theorems that prove draws are not worth asking. */
  private static final int FEW_CELLS = 64;

  private final LineView<B, M> view;
  private final Weights weights;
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

  public GomokuCursor(Box box, LineView<B, M> view, Weights weights) {
    this.view = view;
    this.weights = weights;
    patterns = new Patterns(box, weights);
    vcf = new VcfSearch(patterns);
    candidates = new CandidateMoves(patterns, weights);
    hash = new ZobristHash(view.symmetries());
    lines = new MakerMakerCursor<>(view, Theorem.holdingFor(view.lines()));
    played = new int[box.cells()];
  }

  public Patterns patterns() {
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

  /**
   * A four must be blocked, so this plays out forced blocks and evaluates the position after them.
   */
  @Override
  public int estimate() {
    return estimateFor(mover());
  }

  private int estimateFor(int mover) {
    int fives = patterns.count(1 - mover, Threat.FIVE);
    if (patterns.count(mover, Threat.FIVE) > 0) {
      return MAX_ESTIMATE;
    } else if (fives > 1) {
      return -MAX_ESTIMATE;
    } else if (fives == 0) {
      return Ints.constrainToRange(weights.estimate(patterns, mover), -MAX_ESTIMATE, MAX_ESTIMATE);
    }
    int block = patterns.find(1 - mover, Threat.FIVE);
    patterns.mark(mover, block);
    int estimate = -estimateFor(1 - mover);
    patterns.unmark(mover, block);
    return estimate;
  }

  @Override
  public void candidateMoves(MoveList into) {
    if (marks > 0) {
      candidates.list(mover(), into);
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
