package dev.noughts.variants;

import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.core.search.Oracle;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Values Notakto positions with one live board, by a sweep, the mirror strategy or the book. */
final class NotaktoOracle implements Oracle<Notakto.Position> {
  /**
   * A sweep this small takes about a millisecond, and values every move, which the mirror cannot.
   */
  private static final long QUICK_SWEEP_NODES = 100_000;

  private final Layout layout;
  private final Geometry geometry;
  private final Supplier<LineSymmetries> symmetries;
  private @Nullable Sweep sweep;
  private @Nullable OpeningBook book;

  NotaktoOracle(Layout layout, Supplier<LineSymmetries> symmetries) {
    this.layout = layout;
    this.geometry = layout.geometry();
    this.symmetries = symmetries;
  }

  @Override
  public Value value(Notakto.Position board) {
    List<CellSet> live = board.in(layout).liveBoards();
    if (live.size() != 1) {
      return Value.UNKNOWN;
    }
    CellSet marks = live.get(0);
    if (sweep != null && sweep.covers(marks)) {
      return sweep.value(marks);
    } else if (book != null && marks.size() <= OpeningBook.MAX_MARKS) {
      return book.value(marks.mask());
    }
    return MirrorStrategy.value(geometry, marks);
  }

  @Override
  public void prepare(Notakto.Position board, Budget budget) {
    List<CellSet> live = board.in(layout).liveBoards();
    if (live.size() != 1 || (sweep != null && sweep.covers(live.get(0)))) {
      return;
    }
    CellSet marks = live.get(0);
    if (budget.allowsBook()
        && OpeningBook.isFor(geometry)
        && marks.size() < OpeningBook.MAX_MARKS) {
      book = book == null ? OpeningBook.load(symmetries.get()) : book;
      return;
    }
    SweepPlan plan = new SweepPlan(geometry, marks);
    boolean mirrored = MirrorStrategy.value(geometry, marks) != Value.UNKNOWN;
    if (plan.isFeasible() && (!mirrored || Sweep.nodes(plan) <= QUICK_SWEEP_NODES)) {
      sweep = null; // Frees its memory for the next.
      if (budget.affords(Sweep.bytes(plan), Sweep.nodes(plan))) {
        sweep = Sweep.run(plan, budget);
      }
    }
  }
}
