package dev.noughts.cli.session;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The moves that a person has undone. They stay in the tree for a redo, but a saved game leaves
 * them out.
 */
final class TakenBack<B extends Board, M extends Move> {
  private final Set<MoveNode<B, M>> nodes = new HashSet<>();

  void add(MoveNode<B, M> from, MoveNode<B, M> backTo) {
    Stream.iterate(from, it -> it != backTo, it -> it.parent().orElseThrow()).forEach(nodes::add);
  }

  /**
   * Returns a copy of the tree at a node, without those of the moves that have no note and lead
   * nowhere.
   */
  MoveNode<B, M> leftOutOf(MoveNode<B, M> node) {
    MoveNode<B, M> present = node.copy();
    List<MoveNode<B, M>> originals = node.allNodes();
    List<MoveNode<B, M>> twins = present.allNodes();
    for (int i = twins.size() - 1; i > 0; i--) {
      MoveNode<B, M> twin = twins.get(i);
      if (nodes.contains(originals.get(i))
          && twin != present
          && twin.children().isEmpty()
          && !twin.isAnnotated()) {
        twin.remove();
      }
    }
    return present;
  }
}
