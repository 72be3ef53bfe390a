package dev.noughts.ai.limits;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How deep one call has looked, and the line that it now holds best. Any thread may update it. */
public final class SearchInfo {
  /** A line that a search without a proof expects, with the mover's likely result from 0 to 1. */
  public interface Variation {
    List<? extends Move> line();

    double expected();

    int depth();
  }

  private volatile List<Variation> variations = List.of();
  private volatile @Nullable Board subject;
  private volatile int depth;
  private volatile List<Move> line = List.of();

  /** Sets the position asked about. What is found of others along the way is not shown. */
  public void follow(Board board) {
    subject = board;
  }

  public void showDepth(Board from, int plies) {
    if (from.equals(subject)) {
      depth = plies;
    }
  }

  public void showLine(Board from, List<? extends Move> moves) {
    if (from.equals(subject)) {
      line = List.copyOf(moves);
    }
  }

  /** Shows the best few lines, the best first. */
  public void showVariations(Board from, List<? extends Variation> best) {
    if (from.equals(subject)) {
      variations = List.copyOf(best);
      depth = best.get(0).depth();
      line = List.copyOf(best.get(0).line());
    }
  }

  List<Variation> variations() {
    return variations;
  }

  int depth() {
    return depth;
  }

  List<Move> line() {
    return line;
  }
}
