package dev.noughts.variants;

import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the normal and the misère game's cursors share: making moves, keys and the estimate. */
abstract class TicTacToeCursor implements Cursor<TicTacToe.Position, Cell> {

  static final int CANDIDATES = 12;

  private static final int[] PROMISE_BY_NEED = {0, 400, 60, 12, 2};

  final LineTally tally;
  final Geometry geometry;

  private final Layout layout;
  private final SymmetricHash hash;

  private final int[] weights;

  /** Breaks ties between cells in favour of the middle. */
  private final int[] centrality;

  TicTacToeCursor(Layout layout, Set<Technique> techniques) {
    this.layout = layout;
    geometry = layout.geometry();
    tally = new LineTally(geometry);
    hash = new SymmetricHash(geometry, techniques);
    weights = new int[geometry.cells];
    centrality = new int[geometry.cells];
    Arrays.setAll(centrality, cell -> -geometry.distanceFromMiddle(cell));
  }

  /** Returns who wins once {@code maker} has completed a line. */
  abstract Player winnerOfLine(Player maker);

  @Override
  public final void moveTo(TicTacToe.Position board) {
    tally.clear();
    hash.clear();
    for (Player player : Player.values()) {
      CellSet marks = board.in(geometry).marks(player);
      for (int cell = marks.next(0); cell >= 0; cell = marks.next(cell + 1)) {
        tally.mark(sideOf(player), cell);
        hash.toggle(sideOf(player), cell);
      }
    }
  }

  @Override
  public final Player toMove() {
    return mover() == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public final @Nullable Outcome outcome() {
    if (tally.nextLine(1 - mover(), 0, 0) != LineTally.NONE) {
      return Outcome.winFor(winnerOfLine(toMove().opponent()));
    }
    return tally.emptyCount() == 0 ? Outcome.DRAW : null;
  }

  @Override
  public final Cell decode(int move) {
    return layout.cell(move);
  }

  @Override
  public final void play(int move) {
    hash.toggle(mover(), move);
    tally.mark(mover(), move);
  }

  @Override
  public final void undo(int move) {
    tally.unmark(move);
    hash.toggle(mover(), move);
  }

  @Override
  public final void key(Key into) {
    hash.key(into);
  }

  /** Counts the live lines of each side, the nearly complete ones far above the others. */
  @Override
  public final int estimate() {
    int lead = 0;
    for (int need = 1; need < Math.min(geometry.lineLength, PROMISE_BY_NEED.length); need++) {
      // The side to move gets to build on its lines first.
      lead +=
          PROMISE_BY_NEED[need]
              * (3 * tally.count(mover(), need) - 2 * tally.count(1 - mover(), need));
    }
    return Ints.constrainToRange(
        winnerOfLine(toMove()) == toMove() ? lead : -lead, -10_000, 10_000);
  }

  final int mover() {
    return (geometry.cells - tally.emptyCount()) & 1;
  }

  static int sideOf(Player player) {
    return player == Player.FIRST ? 0 : 1;
  }

  /** Returns how many marks a side gets to make within {@code plies}. */
  final int marksWithin(int side, int plies) {
    return (Math.min(plies, tally.emptyCount()) + (side == mover() ? 1 : 0)) / 2;
  }

  /**
   * Returns for each cell the sum of the weights of the live lines through it, until asked again.
   */
  final int[] weigh(int side, int[] ownByNeed, int[] othersByNeed) {
    System.arraycopy(centrality, 0, weights, 0, weights.length);
    tally.weigh(side, ownByNeed, weights);
    tally.weigh(1 - side, othersByNeed, weights);
    return weights;
  }

  /** Returns line weights that grow by {@code factor} with each mark, up to the last five marks. */
  final int[] weightsByNeed(int base, int factor) {
    int[] byNeed = new int[geometry.lineLength + 1];
    Arrays.setAll(byNeed, need -> base * IntMath.pow(factor, Math.max(0, 6 - need)));
    return byNeed;
  }
}
