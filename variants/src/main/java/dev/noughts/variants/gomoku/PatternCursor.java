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
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.ZobristHash;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.positional.Theorem;
import org.jspecify.annotations.Nullable;

/**
 * The base of the cursors of five in a row. Play with a model needs only the {@link Patterns}. A
 * proof search also asks a {@link MakerMakerCursor}, which is updated lazily so that play does not
 * pay for it.
 */
public abstract class PatternCursor<B extends Board, M extends Move>
    implements FeatureCursor<B, M> {
  /** With more empty cells than this, the theorems that prove draws are not worth asking. */
  private static final int FEW_CELLS = 64;

  final Patterns patterns;
  private final PatternFeatures<B> features;
  private final LineView<B, M> view;
  private final ZobristHash hash;
  private final MakerMakerCursor<B, M> lines;
  private final int[] played;
  private final boolean[] passedAfter;
  private int plies;
  private int pliesInLines;
  private int marks;
  private int crosses;
  private int mover;
  private boolean five;

  PatternCursor(Box box, LineView<B, M> view) {
    this.view = view;
    patterns = new Patterns(box);
    features = new PatternFeatures<>(box, view.marks());
    hash = new ZobristHash(view.symmetries());
    lines = new MakerMakerCursor<>(view, Theorem.holdingFor(view.lines()));
    played = new int[box.cells()];
    passedAfter = new boolean[box.cells()];
  }

  /** Returns the cursor for the rules of this board. */
  public static <B extends Board, M extends Move> Cursor<B, M> of(Box box, LineView<B, M> view) {
    return box.kind() == Box.Kind.RENJU
        ? new RenjuCursor<>(box, view)
        : new GomokuCursor<>(box, view);
  }

  /** Returns whether the side to move must pass, given that the game goes on. */
  boolean mustPass() {
    return false;
  }

  final int emptyCells() {
    return patterns.cells - marks;
  }

  final int crosses() {
    return crosses;
  }

  final boolean isNearlyFull() {
    return emptyCells() <= FEW_CELLS;
  }

  @Override
  public final void moveTo(B board) {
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
    crosses = position.crosses().size();
    marks = crosses + position.noughts().size();
    mover = position.toMove() == Player.FIRST ? 0 : 1;
    five = position.hasLine();
  }

  @Override
  public final Player toMove() {
    return mover() == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public final @Nullable Outcome outcome() {
    return five ? Outcome.winFor(toMove().opponent()) : emptyCells() > 0 ? null : Outcome.DRAW;
  }

  @Override
  public final M decode(int move) {
    return view.move().apply(move);
  }

  @Override
  public final void play(int move) {
    five = patterns.threat(mover(), move) == Threat.FIVE;
    patterns.mark(mover(), move);
    hash.add(mover(), move);
    marks++;
    crosses += 1 - mover;
    mover ^= 1;
    boolean passes = !five && emptyCells() > 0 && mustPass();
    mover ^= passes ? 1 : 0;
    passedAfter[plies] = passes;
    played[plies++] = move;
  }

  @Override
  public final void undo(int move) {
    boolean passed = passedAfter[--plies];
    mover ^= passed ? 0 : 1;
    marks--;
    crosses -= 1 - mover;
    if (pliesInLines > plies) {
      if (passed) {
        lines.switchTurn();
      }
      lines.undo(played[--pliesInLines]);
    }
    hash.remove(mover(), move);
    patterns.unmark(mover(), move);
    five = false;
  }

  @Override
  public final void key(Key into) {
    hash.key(into);
    if (mover != (marks & 1)) {
      into.set(into.low(), ~into.high()); // After a pass the marks do not tell whose turn it is.
    }
  }

  @Override
  public final int estimate() {
    return lines().estimate();
  }

  @Override
  public void features(Features.Sink into) {
    features.list(patterns, into);
  }

  @Override
  public boolean changedFeatures(Features.Sink into) {
    features.listChanges(patterns, into);
    return true;
  }

  @Override
  public final void moveFeatures(int move, Features.Sink into) {
    features.listMove(patterns, move, into);
  }

  @Override
  public final boolean isForced() {
    return patterns.isForced(0) || patterns.isForced(1);
  }

  @Override
  public int longestWin(Player player, int most) {
    return lines().longestWin(player, most);
  }

  final Cursor<B, M> lines() {
    while (pliesInLines < plies) {
      lines.play(played[pliesInLines]);
      if (passedAfter[pliesInLines++]) {
        lines.switchTurn();
      }
    }
    return lines;
  }

  final int mover() {
    return mover;
  }
}
