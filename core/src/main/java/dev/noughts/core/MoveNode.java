package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.noughts.core.internal.ReadingOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A position in a tree of moves, with what a record says of it. Its first child goes on with the
 * line, and the others start variations. A tree is mutable, and not thread-safe; a {@link
 * GameRecord} takes and gives copies.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class MoveNode<B extends Board, M extends Move> {
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|[\\p{Zl}\\p{Zp}]");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\n\t]]");
  private static final Pattern KEY = Pattern.compile("[A-Z0-9]+");

  private final Game<B, M> game;
  private final @Nullable MoveNode<B, M> parent;
  private final @Nullable M move;
  private final int ply;
  private final List<MoveNode<B, M>> children = new ArrayList<>();
  private final Map<String, List<String>> properties = new TreeMap<>();
  private final StringBuilder comment = new StringBuilder(0);
  private @Nullable Ending ending;

  private MoveNode(Game<B, M> game, @Nullable MoveNode<B, M> parent, @Nullable M move) {
    this.game = game;
    this.parent = parent;
    this.move = move;
    ply = parent == null ? 0 : parent.ply + 1;
    if (parent != null) {
      parent.children.add(this);
    }
  }

  /** Returns the last node of a new tree that holds just this game. */
  public static <B extends Board, M extends Move> MoveNode<B, M> endOf(Game<B, M> game) {
    MoveNode<B, M> node =
        new MoveNode<>(Game.start(game.rules(), game.startingBoard()), null, null);
    for (M move : game.moves()) {
      node = node.child(move);
    }
    return node;
  }

  /**
   * Returns the node after a move, and adds it as the last child if it is new.
   *
   * @throws IllegalMoveException if the move cannot be made, saying why
   */
  public MoveNode<B, M> child(M next) {
    return children.stream()
        .filter(child -> next.equals(child.move))
        .findFirst()
        .orElseGet(() -> new MoveNode<>(game.play(next), this, next));
  }

  /** Returns the game from the root to here. */
  public Game<B, M> game() {
    return game;
  }

  /** Returns the move that led here; the root has none. */
  public Optional<M> move() {
    return Optional.ofNullable(move);
  }

  /** Returns the number of moves from the root to here. */
  public int ply() {
    return ply;
  }

  /** Returns the node before the last move; the root has none. */
  public Optional<MoveNode<B, M>> parent() {
    return Optional.ofNullable(parent);
  }

  /** Returns an unmodifiable view of the nodes one move on. */
  public List<MoveNode<B, M>> children() {
    return Collections.unmodifiableList(children);
  }

  /** Returns the node that goes on with this line. */
  public Optional<MoveNode<B, M>> next() {
    return children.stream().findFirst();
  }

  /** Returns the node of the starting position. */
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

  /** Returns all nodes of the tree. As in PGN, a variation follows the move that it replaces. */
  public List<MoveNode<B, M>> allNodes() {
    return ReadingOrder.of(root()).stream().map(ReadingOrder.Entry::node).toList();
  }

  /** Makes the line through this node the main line of the whole tree. */
  public void promote() {
    for (MoveNode<B, M> node = this; node.parent != null; node = node.parent) {
      node.parent.children.remove(node);
      node.parent.children.add(0, node);
    }
  }

  /** Takes this node and all that follows it out of the tree. The root stays. */
  public void remove() {
    parent().ifPresent(it -> it.children.remove(this));
  }

  /** Returns the comment on this position, or an empty string. */
  public String comment() {
    return comment.toString();
  }

  /**
   * Replaces the comment. Each line break becomes {@code \n}, and any other control character but a
   * tab becomes a space.
   */
  public void setComment(String text) {
    comment.setLength(0);
    addComment(text);
  }

  /** Adds text to the comment, on a line of its own, and cleans it as {@link #setComment} does. */
  public void addComment(String text) {
    comment.append(comment.isEmpty() || text.isEmpty() ? "" : "\n").append(printable(text));
  }

  /** Returns a copy of the SGF properties that Noughts keeps but does not use, such as a date. */
  public Map<String, List<String>> properties() {
    return ImmutableMap.copyOf(Maps.transformValues(properties, List::copyOf));
  }

  /**
   * Adds a value to a property, and cleans it as {@link #setComment} does.
   *
   * @throws NotationException unless the key is of capital letters and digits
   */
  public void addProperty(String key, String value) {
    if (!KEY.matcher(key).matches()) {
      throw new NotationException("The name of a property has only capital letters and digits");
    }
    properties.computeIfAbsent(key, unused -> new ArrayList<>()).add(printable(value));
  }

  private static String printable(String text) {
    return UNPRINTABLE.matcher(LINE_BREAK.matcher(text).replaceAll("\n")).replaceAll(" ");
  }

  /** Returns how the game ended here, if it did so before the rules ended it. */
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /**
   * Records that the game ended here, or with null that it did not. Moves may still follow, as an
   * analysis.
   *
   * @throws IllegalArgumentException if the rules have already ended the game
   */
  public void setEnding(@Nullable Ending ending) {
    checkArgument(
        ending == null || game.outcome().isEmpty(), "The game is already over on the board");
    this.ending = ending;
  }

  /** Returns who has won here, by the rules or by an {@link #ending}. */
  public Optional<Outcome> outcome() {
    return game.outcome().or(() -> ending().map(Ending::outcome));
  }

  /** Returns whether this node has a comment, a property or an ending. */
  public boolean isAnnotated() {
    return !comment.isEmpty() || !properties.isEmpty() || ending != null;
  }

  /** Adds the comment and the properties of a node of any tree. */
  public void addNotesOf(MoveNode<?, ?> other) {
    addComment(other.comment());
    other.properties.forEach((key, values) -> values.forEach(value -> addProperty(key, value)));
  }

  /** Returns this node's twin in a copy of the whole tree. */
  public MoveNode<B, M> copy() {
    Map<MoveNode<B, M>, MoveNode<B, M>> twins = new HashMap<>();
    for (MoveNode<B, M> node : allNodes()) {
      MoveNode<B, M> twin = new MoveNode<>(node.game, twins.get(node.parent), node.move);
      twin.addNotesOf(node);
      twin.ending = node.ending;
      twins.put(node, twin);
    }
    return checkNotNull(twins.get(this), "The node was removed from its tree");
  }
}
