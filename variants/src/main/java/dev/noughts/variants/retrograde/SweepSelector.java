package dev.noughts.variants.retrograde;

import com.google.common.base.Suppliers;
import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses the sweep for a position of one Notakto board, and keeps it for those that follow. */
public final class SweepSelector {
  /** A sweep this small takes about a millisecond. */
  private static final long QUICK_NODES = 100_000;

  /** A sweep is started only if this many calls, each with the present budget, could finish it. */
  private static final int CALLS_FOR_A_SWEEP = 8;

  /** It is no use asking for a heap that holds the 387 GB of 7×7. */
  private static final long MAX_BYTES_IN_MEMORY = 1L << 33;

  private final Box box;
  private final LineSet lines;
  private final Supplier<SymmetricTable> table;
  private @Nullable Sweep sweep;
  private @Nullable DiskSweep onDisk;

  public SweepSelector(Box box, LineSet lines) {
    this.box = box;
    this.lines = lines;
    table = Suppliers.memoize(() -> new SymmetricTable(box, lines, SymmetricTable.CHUNK_WORDS));
  }

  /** Returns the value of a live board, or UNKNOWN if no sweep has reached it. */
  public Value value(CellSet marks) {
    Value value = sweep == null ? Value.UNKNOWN : sweep.value(marks);
    return value == Value.UNKNOWN && onDisk != null ? onDisk.value(marks) : value;
  }

  /** Sweeps a live board if the budget allows; with {@code quickOnly}, only if that is quick. */
  public void sweep(CellSet marks, boolean quickOnly, Budget budget) {
    ReducedBoard reduced = new ReducedBoard(lines, marks);
    Optional<Sweep> plain =
        reduced.isFeasible() ? Optional.of(new PlainSweep(reduced)) : Optional.empty();
    if (plain.isPresent() && plain.get().nodes() <= QUICK_NODES) {
      fill(plain.get(), marks, budget);
    } else if (!quickOnly) {
      long plainBytes = plain.map(Sweep::bytes).orElse(Long.MAX_VALUE);
      if (SymmetricTable.suits(box) && table.get().words() * Long.BYTES < plainBytes) {
        sweepWithSymmetry(marks, budget);
      } else {
        plain.ifPresent(it -> fill(it, marks, budget));
      }
    }
  }

  private void sweepWithSymmetry(CellSet marks, Budget budget) {
    Optional<Path> scratch = budget.scratch();
    if (scratch.isPresent()) {
      if (onDisk == null || !onDisk.isBoundFor(marks)) {
        onDisk = new DiskSweep(table.get(), marks, scratch.get());
      }
      onDisk.fill(budget);
    } else if (table.get().words() * Long.BYTES <= MAX_BYTES_IN_MEMORY) {
      fill(new SymmetricSweep(table.get()), marks, budget);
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
