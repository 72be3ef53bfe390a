package dev.noughts.core.search;

import dev.noughts.core.internal.SplitPart;
import java.util.List;

/**
 * One independent piece of an impartial game, such as a heap in Nim. Immutable and equal by value;
 * making mirror images equal saves the solver work.
 */
public interface Part {
  /**
   * Returns the parts that one move, by either player, can turn this part into. The list is empty
   * if no move is left.
   */
  List<? extends Part> options();

  /**
   * Returns the part that consists of independent pieces, as when a move cuts a strip in two. Under
   * normal play the solver values each piece on its own.
   */
  static Part split(Part... pieces) {
    return new SplitPart(List.of(pieces));
  }
}
