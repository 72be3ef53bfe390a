package dev.noughts.ai.solve;

import com.google.common.collect.Lists;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The line that a search is on. It tells an observer of progress, and of results worth keeping. */
public final class CurrentLine {
  /**
   * What is told of one search. By default nothing is, and then this class costs next to nothing.
   */
  interface Observer {
    Observer NONE = new Observer() {};

    default boolean wantsProgress() {
      return false;
    }

    /** Gets the first moves of the line, and a guess at how much of the proof is done. */
    default void onLine(List<Move> moves, double fraction) {}

    default long nodesWorthKeeping() {
      return Long.MAX_VALUE;
    }

    default void onProof(List<Move> moves, int bounds, Optional<Move> best) {}
  }

  private static final int SHOWN_PLIES = 6;

  /** A move on the line, after {@code done} of its position's {@code count} moves have failed. */
  private record Step(Move move, Player mover, int done, int count) {}

  private final int[] codes = new int[EndlessPlay.MAX_PLIES + 1];
  private final List<Step> steps = new ArrayList<>();
  private Observer observer = Observer.NONE;
  private int shownPlies;
  private long nodesWorthKeeping = Long.MAX_VALUE;

  /** Sets the observer of the next search. */
  void tell(Observer next) {
    observer = next;
    shownPlies = next.wantsProgress() ? SHOWN_PLIES : 0;
    nodesWorthKeeping = next.nodesWorthKeeping();
  }

  /** Notes a move that the cursor is about to make. */
  public void enter(int ply, Cursor<?, ?> cursor, int move, int done, int count) {
    codes[ply] = move;
    if (ply < shownPlies) {
      steps.subList(ply, steps.size()).clear();
      steps.add(new Step(cursor.decode(move), cursor.toMove(), done, count));
      observer.onLine(Lists.transform(steps, Step::move), fractionDone());
    }
  }

  /**
   * In a proof one side must try all its moves, and the other needs only one. The side that has
   * gone through more of them is taken for the first. Its k-th move counts 1/k, since later moves
   * are weaker and find more in the table.
   */
  private double fractionDone() {
    double lead = 0;
    for (Step step : steps) {
      lead += (step.mover == Player.FIRST ? 1.0 : -1.0) * step.done / step.count;
    }
    Player triesAll = lead > 0 ? Player.FIRST : Player.SECOND;
    double done = 0;
    double weight = 1;
    for (Step step : steps) {
      if (step.mover == triesAll) {
        done += weight * harmonic(step.done) / harmonic(step.count);
        weight /= (step.done + 1) * harmonic(step.count);
      }
    }
    return done;
  }

  private static double harmonic(int count) {
    return count == 0 ? 0 : Math.log(count + 0.5) + 0.5772;
  }

  /**
   * Notes the proved bounds of the cursor's position, which took so many nodes to find, and perhaps
   * a move that achieves the lower.
   */
  public void prove(int ply, Cursor<?, ?> cursor, int bounds, OptionalInt best, long nodes) {
    if (nodes >= nodesWorthKeeping) {
      observer.onProof(
          decode(ply, cursor), bounds, best.stream().<Move>mapToObj(cursor::decode).findAny());
      nodesWorthKeeping = observer.nodesWorthKeeping();
    }
  }

  /** A code has a meaning only in its own position, so the cursor goes back and forth again. */
  private List<Move> decode(int plies, Cursor<?, ?> cursor) {
    for (int ply = plies - 1; ply >= 0; ply--) {
      cursor.undo(codes[ply]);
    }
    List<Move> moves = new ArrayList<>();
    for (int ply = 0; ply < plies; ply++) {
      moves.add(cursor.decode(codes[ply]));
      cursor.play(codes[ply]);
    }
    return moves;
  }
}
