package dev.noughts.variants.teaching;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.Symmetries;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The misère quotient of 3×3 Notakto as Plambeck and Whitehead published it (arXiv 1301.1672). The
 * lessons print its table and relations, and the hints apply them as a learner would. The solver
 * never reads it: it derives the quotient itself, and a test compares the two.
 *
 * <p>An element is written with its letters repeated, because "c2" would name a square.
 */
final class PublishedQuotient {
  static final Box BOARD = Box.rectangle(3, 3, 3);

  /**
   * Every live board with a mark, up to rotation and reflection, drawn above its element. With the
   * empty board it would need a fourth band, and the lesson would not fit on a screen.
   */
  static final String TABLE =
      """
        ...  X..  .X.  .X.  ...  ..X  X.X  ..X  X..  .X.  XX.  .X.  X.X  X.X  ..X
        .X.  ...  ...  X..  X.X  ...  ...  X..  .X.  .X.  ...  ..X  X..  .X.  XX.
        ...  ...  ...  ...  ...  X..  ...  ...  ...  ...  ...  X..  ...  ...  ...
        cc   1    1    a    a    a    b    b    b    b    ad   1    a    a    a

        X..  XX.  .X.  XX.  .X.  X.X  .XX  X..  .XX  XX.  XX.  .XX  ..X  .X.  X.X
        ..X  X..  X.X  .X.  XX.  ...  X..  X.X  ...  XX.  X.X  ..X  X.X  X.X  ...
        X..  ...  ...  ...  ...  X..  ...  ...  X..  ...  ...  X..  X..  .X.  X.X
        a    b    b    ab   ab   ab   d    d    d    a    a    a    a    a    a

        X.X  .XX  X.X  XX.  X.X  X..  .X.  .XX  .X.  XX.  X.X  X.X  .XX  XX.  .XX
        XX.  XX.  X.X  ..X  ..X  .XX  .XX  X..  X.X  .XX  X.X  ..X  X.X  X.X  X.X
        ...  ...  ...  X..  X..  X..  X..  X..  X..  X..  .X.  XX.  X..  .X.  XX.
        b    b    b    b    b    b    b    ab   ab   a    a    a    b    b    a
      """;

  /** The relations, each as a rule that rewrites its left side to its right. */
  static final ImmutableMap<String, String> RELATIONS =
      ImmutableMap.of(
          "aa", "1", "bbb", "b", "bbc", "c", "bbd", "d", "ccc", "acc", "cd", "ad", "dd", "cc");

  private static final String EMPTY_BOARD = "c";
  private static final String IDENTITY = "1";
  private static final Set<String> LOSSES = Set.of("a", "bb", "bc", "cc");
  private static final Map<CellSet, String> LIVE_BOARDS = readTable();

  private PublishedQuotient() {}

  /** Returns the element of a board. That of a dead board is the identity. */
  static String elementOf(CellSet marks) {
    return LIVE_BOARDS.getOrDefault(marks, IDENTITY);
  }

  /** Multiplies two elements: sorts their letters, and rewrites them until no relation applies. */
  static String times(String left, String right) {
    char[] letters = (left + right).replace(IDENTITY, "").toCharArray();
    Arrays.sort(letters);
    String word = new String(letters);
    for (Map.Entry<String, String> relation : RELATIONS.entrySet()) {
      if (word.contains(relation.getKey())) {
        return times(word.replaceFirst(relation.getKey(), ""), relation.getValue());
      }
    }
    return word.isEmpty() ? IDENTITY : word;
  }

  /** Returns whether the side to move loses when the boards have this product. */
  static boolean isLoss(String product) {
    return LOSSES.contains(product);
  }

  private static Map<CellSet, String> readTable() {
    Map<CellSet, String> elements = new HashMap<>();
    elements.put(CellSet.of(BOARD.cells(), cell -> false), EMPTY_BOARD);
    Symmetries flips = BOARD.flips();
    for (String band : Splitter.on("\n\n").split(TABLE)) {
      List<List<String>> rows =
          band.lines().map(Splitter.on(' ').omitEmptyStrings()::splitToList).toList();
      for (int at = 0; at < rows.get(0).size(); at++) {
        String squares = rows.get(0).get(at) + rows.get(1).get(at) + rows.get(2).get(at);
        CellSet marks = CellSet.of(BOARD.cells(), cell -> squares.charAt(cell) == 'X');
        for (int flip = 0; flip < flips.count(); flip++) {
          elements.put(flips.image(flip, marks), rows.get(3).get(at));
        }
      }
    }
    return elements;
  }
}
