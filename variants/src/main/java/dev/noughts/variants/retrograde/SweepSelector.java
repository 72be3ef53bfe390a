package dev.noughts.variants.retrograde;

import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import org.jspecify.annotations.Nullable;

/** Chooses the sweep for a position of one Notakto board, and keeps it for those that follow. */
public final class SweepSelector {
  /** A sweep this small takes about a millisecond. */
  private static final long QUICK_NODES = 100_000;

  /** A sweep is started only if this many calls, each with the present budget, could finish it. */
  private static final int CALLS_FOR_A_SWEEP = 8;

  private final Box box;
  private final LineSet lines;
  private @Nullable Sweep sweep;

  public SweepSelector(Box box, LineSet lines) {
    this.box = box;
    this.lines = lines;
  }

  /** Returns the value of a live board, or UNKNOWN if no sweep has reached it. */
  public Value value(CellSet marks) {
    return sweep == null ? Value.UNKNOWN : sweep.value(marks);
  }

  /** Sweeps a live board if the budget allows; with {@code quickOnly}, only if that is quick. */
  public void sweep(CellSet marks, boolean quickOnly, Budget budget) {
    ReducedBoard reduced = new ReducedBoard(lines, marks);
    if (!reduced.isFeasible()) {
      return;
    }
    Sweep plain = new PlainSweep(reduced);
    if (plain.nodes() <= QUICK_NODES) {
      fill(plain, marks, budget);
    } else if (!quickOnly) {
      Sweep other = SymmetricSweep.suits(box) ? new SymmetricSweep(box, lines) : plain;
      fill(other.bytes() < plain.bytes() ? other : plain, marks, budget);
    }
  }

  /** Resumes the sweep of an earlier call, unless the fresh one would finish sooner. */
  private void fill(Sweep fresh, CellSet marks, Budget budget) {
    if (sweep == null || sweep.nodesLeft(marks) > fresh.nodes()) {
      sweep = null; // Frees its memory for the next.
      if (!budget.affords(fresh.bytes(), fresh.nodes())
          && !budget.affords(fresh.bytes(), fresh.nodes() / CALLS_FOR_A_SWEEP)) {
        return;
      }
      sweep = fresh;
    }
    sweep.fill(marks, budget);
  }
}
