package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.cli.session.MoveNode;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A tree of moves in reading order. As in PGN, a variation follows the move that it replaces. In an
 * address it is written {@code h8;i9(i8;j9);j8[a%20comment]}.
 */
final class MoveText<B extends Board, M extends Move> {
  static final int MAX_MOVES = 5000;

  private static final Pattern TOKEN = Pattern.compile("\\[([^\\]]*+)\\]|[^;()\\[\\]]++|(?s:.)");

  /**
   * A node, with the brackets round it. The first entry is the root.
   *
   * @param opens whether a variation starts here
   * @param closes how many variations end here
   */
  record Entry<B extends Board, M extends Move>(MoveNode<B, M> node, boolean opens, int closes) {}

  private final List<Entry<B, M>> entries = new ArrayList<>();

  MoveText(MoveNode<B, M> root) {
    addLine(root, false);
  }

  private void addLine(MoveNode<B, M> first, boolean variation) {
    entries.add(new Entry<>(first, variation, 0));
    for (MoveNode<B, M> node : first.line()) {
      node.next().ifPresent(next -> entries.add(new Entry<>(next, false, 0)));
      node.children().stream().skip(1).forEach(other -> addLine(other, true));
    }
    if (variation) {
      Entry<B, M> last = entries.remove(entries.size() - 1);
      entries.add(new Entry<>(last.node, last.opens, last.closes + 1));
    }
  }

  List<Entry<B, M>> entries() {
    return entries;
  }

  /** Returns the nodes. The address and the page name each by its index here. */
  List<MoveNode<B, M>> nodes() {
    return entries.stream().map(Entry::node).toList();
  }

  String format(NotatedRules<B, M> rules) {
    StringBuilder text = new StringBuilder();
    for (Entry<B, M> entry : entries) {
      MoveNode<B, M> node = entry.node;
      text.append(entry.opens ? "(" : node.ply() > 1 ? ";" : "");
      node.move().ifPresent(move -> text.append(Address.escape(rules.formatMove(move))));
      text.append(node.comment().isEmpty() ? "" : "[" + Address.escape(node.comment()) + "]");
      text.append(")".repeat(entry.closes));
    }
    return text.toString();
  }

  /** Adds the moves of a text to a tree. */
  static <B extends Board, M extends Move> void parse(
      String text, NotatedRules<B, M> rules, MoveNode<B, M> root) {
    Deque<MoveNode<B, M>> interrupted = new ArrayDeque<>();
    MoveNode<B, M> node = root;
    int moves = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      switch (token.group()) {
        case ";" -> {}
        case "(" -> {
          interrupted.push(node);
          node = node.parent().orElseThrow(MoveText::unmatched);
        }
        case ")" -> {
          if (interrupted.isEmpty()) {
            throw unmatched();
          }
          node = interrupted.pop();
        }
        case "[", "]" -> throw unmatched();
        default -> {
          if (token.group(1) != null) {
            node.setComment(Address.unescape(token.group(1)));
          } else {
            checkCount(++moves);
            node = child(node, rules, Address.unescape(token.group()).strip());
          }
        }
      }
    }
    if (!interrupted.isEmpty()) {
      throw unmatched();
    }
  }

  static void checkCount(int moves) {
    checkArgument(moves <= MAX_MOVES, "A game and its variations can have at most 5,000 moves");
  }

  private static <B extends Board, M extends Move> MoveNode<B, M> child(
      MoveNode<B, M> node, NotatedRules<B, M> rules, String move) {
    try {
      return node.child(rules.parseMove(node.game().board(), move));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Move %s, '%s': %s".formatted(node.ply() + 1, move, e.getMessage()), e);
    }
  }

  private static IllegalArgumentException unmatched() {
    return new IllegalArgumentException("A bracket among the moves is out of place");
  }
}
