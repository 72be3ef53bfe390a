package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Board;
import dev.noughts.core.Ending;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.internal.ReadingOrder;
import dev.noughts.core.internal.WrittenMoves;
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

  /**
   * Adds the moves of a text to a tree, and returns whether all were legal.
   *
   * @param lenient whether an illegal move only ends its line, as after an edit of the rules
   */
  static <B extends Board, M extends Move> boolean parse(
      String text, NotatedRules<B, M> rules, MoveNode<B, M> root, boolean lenient) {
    Deque<Place<B, M>> interrupted = new ArrayDeque<>();
    Place<B, M> place = new Place<>(root, 0);
    boolean whole = true;
    int moves = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      switch (token.group()) {
        case ";" -> {}
        case "(" -> {
          interrupted.push(place);
          place = place.back();
        }
        case ")" -> {
          if (interrupted.isEmpty()) {
            throw unmatched();
          }
          place = interrupted.pop();
        }
        case "[", "]" -> throw unmatched();
        default -> {
          if (token.group(1) == null) {
            checkCount(++moves);
            place = place.after(Address.unescape(token.group()).strip(), rules, lenient);
            whole &= place.dropped == 0;
          } else if (place.dropped == 0) {
            annotate(place.node, token.group(1));
          }
        }
      }
    }
    if (!interrupted.isEmpty()) {
      throw unmatched();
    }
    return whole;
  }

  /** Where the reading stands: at a node, or so many dropped moves beyond it. */
  private record Place<B extends Board, M extends Move>(MoveNode<B, M> node, int dropped) {
    Place<B, M> back() {
      return dropped > 0
          ? new Place<>(node, dropped - 1)
          : new Place<>(node.parent().orElseThrow(MoveText::unmatched), 0);
    }

    Place<B, M> after(String move, NotatedRules<B, M> rules, boolean lenient) {
      try {
        return dropped > 0
            ? new Place<>(node, dropped + 1)
            : new Place<>(node.child(rules.parseMove(node.game().board(), move)), 0);
      } catch (IllegalArgumentException e) {
        if (!lenient) {
          throw new IllegalArgumentException(WrittenMoves.fault(node.ply() + 1, move, e), e);
        }
        return new Place<>(node, 1);
      }
    }
  }

  private static void annotate(MoveNode<?, ?> node, String note) {
    Matcher property = PROPERTY.matcher(note);
    if (!property.matches()) {
      node.addComment(Address.unescape(note));
    } else if (property.group(1).equals("result")) {
      Ending ending = Ending.parse(Address.unescape(property.group(2)));
      node.setEnding(node.game().outcome().isEmpty() ? ending : null);
    } else {
      node.addProperty(property.group(1), Address.unescape(property.group(2)));
    }
  }

  static void checkCount(int moves) {
    checkArgument(moves <= MAX_MOVES, "A game and its variations can have at most 5,000 moves");
  }

  private static IllegalArgumentException unmatched() {
    return new IllegalArgumentException("A bracket among the moves is out of place");
  }
}
