package dev.noughts.variants.records;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.noughts.core.Player;
import dev.noughts.variants.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game in the terms of SGF, not yet checked against the rules. Every foreign format is read into
 * one.
 *
 * @param sequence the nodes, each as the values of its properties
 * @param variations the ways to go on after the sequence, the main one first
 */
record SgfTree(List<ListMultimap<String, String>> sequence, List<SgfTree> variations) {
  /** Gomoku Quest's property for several moves, joined by commas, each by the side to move. */
  static final String MOVES = "QPR";

  /** The properties that make a move. Gomoku Quest writes an opening's last stone as QSL. */
  static final List<String> MOVE_KEYS = List.of(MOVES, "QSLB", "QSLW", "B", "W");

  /** Returns a game without variations. */
  static SgfTree of(Map<String, String> info, List<Cell> moves) {
    List<ListMultimap<String, String>> nodes = new ArrayList<>();
    nodes.add(
        ImmutableListMultimap.copyOf(Maps.filterValues(info, it -> !it.isBlank()).entrySet()));
    moves.forEach(move -> nodes.add(ImmutableListMultimap.of(MOVES, Points.format(move))));
    return new SgfTree(nodes, List.of());
  }

  static String letter(Player side) {
    return side == Player.FIRST ? "B" : "W";
  }

  static boolean hasMove(ListMultimap<String, String> node) {
    return MOVE_KEYS.stream().anyMatch(node::containsKey);
  }

  List<ListMultimap<String, String>> mainLine() {
    List<ListMultimap<String, String>> line = new ArrayList<>(sequence);
    for (SgfTree tree = this; !tree.variations.isEmpty(); ) {
      tree = tree.variations.get(0);
      line.addAll(tree.sequence);
    }
    return line;
  }

  /** Returns the main line's first value of a property that is not blank. */
  Optional<String> info(String key) {
    return mainLine().stream()
        .flatMap(node -> node.get(key).stream())
        .map(String::strip)
        .filter(it -> !it.isEmpty())
        .findFirst();
  }

  /** Returns one line by which to tell this game from the others of its file. */
  String title() {
    String players = info("PB").orElse("?") + " v " + info("PW").orElse("?");
    Stream<String> details = Stream.of("GN", "EV", "DT", "RE").flatMap(key -> info(key).stream());
    long moves = mainLine().stream().filter(SgfTree::hasMove).count();
    return Lines.printable(
        Streams.concat(
                Stream.of(players), details, Stream.of(moves + (moves == 1 ? " move" : " moves")))
            .collect(joining(", ")),
        200);
  }
}
