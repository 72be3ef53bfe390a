package dev.noughts.ai.limits;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How deep one call has looked, and the line that it now holds best. Any thread may update it. */
public final class SearchInfo {
  private volatile @Nullable Board subject;
  private volatile int depth;
  private volatile List<Move> line = List.of();

  /** Names the position asked about. What is found of others along the way is not shown. */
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

  int depth() {
    return depth;
  }

  List<Move> line() {
    return line;
  }
}
