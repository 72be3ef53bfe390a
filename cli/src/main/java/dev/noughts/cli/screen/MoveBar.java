package dev.noughts.cli.screen;

import com.google.common.primitives.Ints;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The line under the boards that offers, by name, the moves with no square, or those that share the
 * chosen one.
 */
final class MoveBar<M extends Move> {

  private static final String MORE = " ...";

  private final String start;
  private final List<M> moves;
  private final List<Integer> edges = new ArrayList<>();
  private int firstShown;
  private int current;
  private boolean focused;

  MoveBar(String start, List<M> moves, boolean focused) {
    this.start = start;
    this.moves = moves;
    focus(focused);
  }

  boolean isEmpty() {
    return moves.isEmpty();
  }

  /** Returns the move under the cursor, if the cursor is here. */
  Optional<M> pointedAt() {
    return focused ? Optional.of(moves.get(current)) : Optional.empty();
  }

  void focus(boolean wanted) {
    focused = wanted && !isEmpty();
  }

  void step(int right) {
    current = Ints.constrainToRange(current + right, 0, moves.size() - 1);
  }

  void pointAt(M move) {
    focus(moves.contains(move));
    current = Math.max(0, moves.indexOf(move));
  }

  /** Points at the move that was last drawn in a column, and returns false if there is none. */
  boolean pointAtColumn(int x) {
    for (int i = 0; i + 1 < edges.size(); i++) {
      if (edges.get(i) <= x && x < edges.get(i + 1)) {
        pointAt(moves.get(firstShown + i));
        return true;
      }
    }
    return false;
  }

  /** Draws as many moves as fit, always including the one under the cursor. */
  String draw(Function<M, String> name, int width) {
    firstShown = Math.min(firstShown, current);
    String line = drawFromFirstShown(name, width);
    while (firstShown + edges.size() - 1 <= current) {
      firstShown++;
      line = drawFromFirstShown(name, width);
    }
    return line;
  }

  private String drawFromFirstShown(Function<M, String> name, int width) {
    StringBuilder line = new StringBuilder(start);
    edges.clear();
    edges.add(line.length());
    for (int i = firstShown; i < moves.size(); i++) {
      String button =
          (focused && i == current ? "[%s]" : " %s ").formatted(name.apply(moves.get(i)));
      if (i > firstShown && line.length() + button.length() + MORE.length() > width) {
        return line + MORE;
      }
      edges.add(line.append(button).length());
    }
    return line.toString();
  }
}
