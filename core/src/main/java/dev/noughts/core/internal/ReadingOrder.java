package dev.noughts.core.internal;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Lays a tree of moves out as PGN does: a variation follows the move that it replaces. */
public final class ReadingOrder {
  /**
   * A node, with the brackets round it.
   *
   * @param depth how many variations it lies in
   * @param opens whether a variation starts here
   * @param closes how many variations end here
   */
  public record Entry<B extends Board, M extends Move>(
      MoveNode<B, M> node, int depth, boolean opens, int closes) {}

  private ReadingOrder() {}

  /** Returns every node, the root first. It does not recurse, since variations may nest deeply. */
  public static <B extends Board, M extends Move> List<Entry<B, M>> of(MoveNode<B, M> root) {
    List<Entry<B, M>> entries = new ArrayList<>(List.of(new Entry<>(root, 0, false, 0)));
    Deque<Entry<B, M>> unfinished = new ArrayDeque<>(entries);
    while (!unfinished.isEmpty()) {
      Entry<B, M> entry = unfinished.pop();
      if (entry.opens) {
        entries.add(entry);
      }
      List<MoveNode<B, M>> children = entry.node.children();
      if (!children.isEmpty()) {
        Entry<B, M> next = new Entry<>(children.get(0), entry.depth, false, 0);
        entries.add(next);
        unfinished.push(next);
        for (int i = children.size() - 1; i > 0; i--) {
          unfinished.push(new Entry<>(children.get(i), entry.depth + 1, true, 0));
        }
      }
    }
    int stillOpen = 0;
    for (int i = entries.size() - 1; i >= 0; i--) {
      Entry<B, M> entry = entries.get(i);
      entries.set(i, new Entry<>(entry.node, entry.depth, entry.opens, entry.depth - stillOpen));
      stillOpen = entry.depth - (entry.opens ? 1 : 0);
    }
    return entries;
  }
}
