package dev.noughts.variants.notakto;

import dev.noughts.core.Board;
import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.core.search.Oracle;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.retrograde.SweepSelector;
import java.util.List;
import java.util.function.Function;

/** Solves Notakto positions with one live board, by retrograde analysis or the mirror strategy. */
public final class NotaktoOracle<B extends Board> implements Oracle<B> {
  private final Box box;
  private final SweepSelector sweeps;
  private final Function<B, List<CellSet>> liveBoards;

  public NotaktoOracle(Box box, LineSet lines, Function<B, List<CellSet>> liveBoards) {
    this.box = box;
    this.sweeps = new SweepSelector(box, lines);
    this.liveBoards = liveBoards;
  }

  @Override
  public Value value(B board) {
    List<CellSet> live = liveBoards.apply(board);
    if (live.size() != 1) {
      return Value.UNKNOWN;
    }
    Value swept = sweeps.value(live.get(0));
    return swept == Value.UNKNOWN ? MirrorStrategy.value(box, live.get(0)) : swept;
  }

  @Override
  public void prepare(B board, Budget budget) {
    List<CellSet> live = liveBoards.apply(board);
    if (live.size() == 1 && sweeps.value(live.get(0)) == Value.UNKNOWN) {
      // The mirror gives the position's value, but only a sweep gives that of every move.
      boolean mirrored = MirrorStrategy.value(box, live.get(0)) != Value.UNKNOWN;
      sweeps.sweep(live.get(0), /* quickOnly= */ mirrored, budget);
    }
  }
}
