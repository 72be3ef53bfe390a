package dev.noughts.cli.session;

import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A position in a tree of moves. Its first child goes on with the line; the rest are variations.
 */
public final class MoveNode<B extends Board, M extends Move> {
  private final Game<B, M> game;
  private final @Nullable MoveNode<B, M> parent;
  private final @Nullable M move;
  private final int ply;
  private final List<MoveNode<B, M>> children = new ArrayList<>();
  private String comment = "";
  private @Nullable Remark<M> remark;

  private MoveNode(Game<B, M> game, @Nullable MoveNode<B, M> parent, @Nullable M move) {
    this.game = game;
    this.parent = parent;
    this.move = move;
    ply = parent == null ? 0 : parent.ply + 1;
  }

  /** Returns the last node of a tree that holds just this game. */
  public static <B extends Board, M extends Move> MoveNode<B, M> endOf(Game<B, M> game) {
    MoveNode<B, M> node =
        new MoveNode<>(Game.start(game.rules(), game.startingBoard()), null, null);
    for (M move : game.moves()) {
      node = node.child(move);
    }
    return node;
  }

  /**
   * Returns the node after a move, and adds it if it is new.
   *
   * @throws IllegalArgumentException with the reason why the move cannot be made
   */
  public MoveNode<B, M> child(M next) {
    for (MoveNode<B, M> child : children) {
      if (next.equals(child.move)) {
        return child;
      }
    }
    MoveNode<B, M> child = new MoveNode<>(game.play(next), this, next);
    children.add(child);
    return child;
  }

  public Game<B, M> game() {
    return game;
  }

  /** Returns the move that led here; the root has none. */
  public Optional<M> move() {
    return Optional.ofNullable(move);
  }

  public int ply() {
    return ply;
  }

  public Optional<MoveNode<B, M>> parent() {
    return Optional.ofNullable(parent);
  }

  public List<MoveNode<B, M>> children() {
    return Collections.unmodifiableList(children);
  }

  /** Returns the node that goes on with this line. */
  public Optional<MoveNode<B, M>> next() {
    return children.stream().findFirst();
  }

  public MoveNode<B, M> root() {
    MoveNode<B, M> node = this;
    while (node.parent != null) {
      node = node.parent;
    }
    return node;
  }

  /** Returns this node and those that go on with its line, to the end. */
  public List<MoveNode<B, M>> line() {
    List<MoveNode<B, M>> line = new ArrayList<>();
    for (MoveNode<B, M> node = this; node != null; node = node.next().orElse(null)) {
      line.add(node);
    }
    return line;
  }

  /** Returns the last node of this node's line. */
  public MoveNode<B, M> end() {
    List<MoveNode<B, M>> line = line();
    return line.get(line.size() - 1);
  }

  /** Makes the line through this node the main line of the whole tree. */
  void promote() {
    for (MoveNode<B, M> node = this; node.parent != null; node = node.parent) {
      node.parent.children.remove(node);
      node.parent.children.add(0, node);
    }
  }

  /** Takes this node and all that follows it out of the tree. */
  void remove() {
    parent().ifPresent(it -> it.children.remove(this));
  }

  /** Returns what a file said of this position, or an empty string. */
  public String comment() {
    return comment;
  }

  public void setComment(String comment) {
    this.comment = comment;
  }

  /** Returns what a review said of the move that led here. */
  public Optional<Remark<M>> remark() {
    return Optional.ofNullable(remark);
  }

  void setRemark(Remark<M> remark) {
    this.remark = remark;
  }
}
