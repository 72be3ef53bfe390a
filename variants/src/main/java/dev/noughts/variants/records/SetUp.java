package dev.noughts.variants.records;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.Player;
import dev.noughts.variants.Cell;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The stones that an SGF game puts on the board before its first move, and whose turn it gives. */
final class SetUp {
  private static final Map<String, Character> MARKS =
      ImmutableMap.of("AE", '.', "AB", 'X', "AW", 'O');

  private final int size;
  private final char[] marks;
  private Optional<Player> toMove = Optional.empty();
  private int nodes;

  SetUp(SgfTree game, int size) {
    this.size = size;
    marks = ".".repeat(size * size).toCharArray();
    for (ListMultimap<String, String> node : game.mainLine()) {
      nodes += changesStones(node) ? 1 : 0;
      MARKS.forEach((key, mark) -> node.get(key).forEach(range -> fill(range, mark)));
      node.get("PL")
          .forEach(
              side ->
                  toMove =
                      Optional.of(
                          side.strip().matches("(?is)[w2].*") ? Player.SECOND : Player.FIRST));
      if (SgfTree.hasMove(node)) {
        toMove =
            toMove.or(
                () ->
                    Stream.of(Player.values())
                        .filter(it -> node.containsKey(SgfTree.letter(it)))
                        .findFirst());
        break;
      }
    }
  }

  static boolean changesStones(ListMultimap<String, String> node) {
    return MARKS.keySet().stream().anyMatch(node::containsKey);
  }

  /** Marks a point, or the rectangle between two that a colon joins. */
  private void fill(String range, char mark) {
    if (range.isBlank()) {
      return;
    }
    String[] corners = range.split(":", 2);
    Cell from = Points.parse(corners[0], size);
    Cell to = Points.parse(corners[corners.length - 1], size);
    for (int row = Math.min(from.row(), to.row()) - 1;
        row < Math.max(from.row(), to.row());
        row++) {
      Arrays.fill(
          marks,
          row * size + Math.min(from.column(), to.column()) - 1,
          row * size + Math.max(from.column(), to.column()),
          mark);
    }
  }

  /** Returns how many nodes of the main line placed or removed these stones. */
  int nodes() {
    return nodes;
  }

  /** Returns the colour that the file gives the first move to, with Black as the first player. */
  Optional<Player> toMove() {
    return toMove;
  }

  /** Returns whether the stones and the turn are those of a game that White began. */
  boolean whiteBegan() {
    String stones = new String(marks);
    int lead = CharMatcher.is('O').countIn(stones) - CharMatcher.is('X').countIn(stones);
    boolean whiteToMove = toMove.equals(Optional.of(Player.SECOND));
    return lead == (whiteToMove ? 0 : 1);
  }

  /** Writes the position, in which {@code black} has the black stones. */
  String rows(Player black) {
    String rows = String.join("/", Splitter.fixedLength(size).split(new String(marks)));
    return black == Player.FIRST
        ? rows
        : rows.replace('X', '-').replace('O', 'X').replace('-', 'O');
  }
}
