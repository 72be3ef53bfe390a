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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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

  private static final String STRAY_BRACKET = "A bracket is out of place";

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
   * Adds the moves of a text to a tree, and returns the faults. An illegal move ends only its own
   * line.
   */
  static <B extends Board, M extends Move> List<String> parse(
      String text, NotatedRules<B, M> rules, MoveNode<B, M> root) {
    Reading<B, M> reading = new Reading<>(rules, root);
    int moves = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      switch (token.group()) {
        case ";" -> {}
        case "(" -> reading.openVariation();
        case ")" -> reading.closeVariation();
        case "[", "]" -> reading.faults.add(STRAY_BRACKET);
        default -> {
          if (token.group(1) == null) {
            checkCount(++moves);
            reading.move(token.group());
          } else {
            reading.note(token.group(1));
          }
        }
      }
    }
    if (!reading.interrupted.isEmpty()) {
      reading.faults.add(STRAY_BRACKET);
    }
    return List.copyOf(reading.faults);
  }

  /** Where the reading stands: at a node, or so many dropped moves beyond it. */
  private record Place<B extends Board, M extends Move>(MoveNode<B, M> node, int dropped) {}

  private static final class Reading<B extends Board, M extends Move> {
    final Set<String> faults = new LinkedHashSet<>();
    final Deque<Place<B, M>> interrupted = new ArrayDeque<>();
    private final NotatedRules<B, M> rules;
    private Place<B, M> place;

    Reading(NotatedRules<B, M> rules, MoveNode<B, M> root) {
      this.rules = rules;
      place = new Place<>(root, 0);
    }

    void openVariation() {
      interrupted.push(place);
      if (place.dropped > 0) {
        place = new Place<>(place.node, place.dropped - 1);
      } else if (place.node.parent().isPresent()) {
        place = new Place<>(place.node.parent().get(), 0);
      } else {
        faults.add(STRAY_BRACKET);
      }
    }

    void closeVariation() {
      if (interrupted.isEmpty()) {
        faults.add(STRAY_BRACKET);
      } else {
        place = interrupted.pop();
      }
    }

    void move(String escaped) {
      MoveNode<B, M> node = place.node;
      try {
        place =
            place.dropped > 0
                ? new Place<>(node, place.dropped + 1)
                : new Place<>(
                    node.child(
                        rules.parseMove(node.game().board(), Address.unescape(escaped).strip())),
                    0);
      } catch (IllegalArgumentException e) {
        faults.add(WrittenMoves.fault(node.ply() + 1, escaped, e) + ". Its line ends there");
        place = new Place<>(node, 1);
      }
    }

    void note(String escaped) {
      try {
        if (place.dropped == 0) {
          annotate(place.node, escaped);
        }
      } catch (IllegalArgumentException e) {
        faults.add(String.valueOf(e.getMessage()));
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
}
