package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Board;
import dev.noughts.core.Ending;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.internal.ReadingOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A tree of moves as an address holds it, in {@link ReadingOrder}: {@code
 * h8;i9(i8;j9);j8[a%20comment]}. A property is written {@code [DT=2024]}, and an ending {@code
 * [result=draw]}.
 */
final class MoveText {
  static final int MAX_MOVES = 5000;

  private static final Pattern TOKEN = Pattern.compile("\\[([^\\]]*+)\\]|[^;()\\[\\]]++|(?s:.)");

  private static final Pattern PROPERTY = Pattern.compile("([A-Z0-9]+|result)=(.*)");

  private MoveText() {}

  static <B extends Board, M extends Move> String format(
      NotatedRules<B, M> rules, MoveNode<B, M> root) {
    StringBuilder text = new StringBuilder();
    BiConsumer<String, String> note =
        (start, value) -> text.append('[').append(start).append(Address.escape(value)).append(']');
    for (ReadingOrder.Entry<B, M> entry : ReadingOrder.of(root)) {
      MoveNode<B, M> node = entry.node();
      text.append(entry.opens() ? "(" : node.ply() > 1 ? ";" : "");
      node.move().ifPresent(move -> text.append(Address.escape(rules.formatMove(move))));
      if (!node.comment().isEmpty()) {
        note.accept("", node.comment());
      }
      node.properties()
          .forEach((key, values) -> values.forEach(value -> note.accept(key + "=", value)));
      node.ending().ifPresent(ending -> note.accept("result=", ending.toString()));
      text.append(")".repeat(entry.closes()));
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
            annotate(node, token.group(1));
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

  private static void annotate(MoveNode<?, ?> node, String note) {
    Matcher property = PROPERTY.matcher(note);
    if (!property.matches()) {
      node.addComment(Address.unescape(note));
    } else if (property.group(1).equals("result")) {
      node.setEnding(Ending.parse(Address.unescape(property.group(2))));
    } else {
      node.addProperty(property.group(1), Address.unescape(property.group(2)));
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
