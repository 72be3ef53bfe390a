package dev.noughts.cli.web;

import dev.noughts.cli.session.Remark;
import dev.noughts.cli.session.Session;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.internal.ReadingOrder;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The moves with their variations.
 *
 * @param nodes in the order of {@link ReadingOrder}, with the root first
 * @param shown the index of the node on the board
 */
record TreeView(List<Node> nodes, int shown, boolean inVariation) {
  record Node(
      String move,
      int ply,
      String sign,
      String comment,
      boolean opens,
      int closes,
      List<Integer> children) {}

  static <B extends Board, M extends Move> TreeView of(
      Session<B, M> session, MoveNode<B, M> shown, ToIntFunction<MoveNode<B, M>> index) {
    return new TreeView(
        ReadingOrder.of(shown.root()).stream()
            .map(
                entry ->
                    new Node(
                        entry.node().move().map(session.rules()::formatMove).orElse(""),
                        entry.node().ply(),
                        session.remark(entry.node()).map(Remark::sign).orElse(""),
                        entry.node().comment(),
                        entry.opens(),
                        entry.closes(),
                        entry.node().children().stream().map(index::applyAsInt).toList()))
            .toList(),
        index.applyAsInt(shown),
        !shown.root().line().contains(shown));
  }
}
