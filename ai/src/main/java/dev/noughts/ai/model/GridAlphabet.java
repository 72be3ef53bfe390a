package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * What appears on a game's grid.
 *
 * @param marks those that come and go; any other, such as that of an unused square, counts as empty
 * @param numbers how many numbers from 0 a caption tells apart, or 0 if the game has no captions
 */
public record GridAlphabet(String marks, int numbers) {
  private static final int MAX_MARKS = 31;
  private static final int MAX_NUMBERS = 100;

  private static final int POSITIONS = 20_000;
  private static final int MAX_PLIES = 1000;

  public GridAlphabet {
    checkArgument(marks.length() <= MAX_MARKS && 0 <= numbers && numbers <= MAX_NUMBERS);
  }

  /** Collects the alphabet from seeded random games, for as long as there {@code isTime}. */
  public static <B extends Board, M extends Move> GridAlphabet of(
      NotatedRules<B, M> rules, BooleanSupplier isTime) {
    SortedSet<Character> marks = new TreeSet<>();
    int numbers = 0;
    RandomGenerator random = new SplittableRandom(0);
    B board = rules.initialBoard();
    List<Character> initial = marksOf(rules, board);
    for (int seen = 0, ply = 0; seen < POSITIONS && isTime.getAsBoolean(); seen++) {
      List<Character> now = marksOf(rules, board);
      for (int square = 0; square < Math.min(now.size(), initial.size()); square++) {
        if (!now.get(square).equals(initial.get(square))) {
          marks.add(now.get(square));
          marks.add(initial.get(square));
        }
      }
      for (String caption : rules.gridCaptions(board)) {
        numbers = Math.max(numbers, Math.min(Math.max(0, numberIn(caption)) + 1, MAX_NUMBERS));
      }
      List<M> moves = rules.legalMoves(board);
      ply = moves.isEmpty() ? 0 : (ply + 1) % MAX_PLIES;
      board =
          ply == 0
              ? rules.initialBoard()
              : rules.apply(board, moves.get(random.nextInt(moves.size())));
    }
    marks.remove(Grid.Square.EMPTY);
    return new GridAlphabet(
        marks.stream().limit(MAX_MARKS).map(String::valueOf).collect(joining()), numbers);
  }

  private static <B extends Board> List<Character> marksOf(NotatedRules<B, ?> rules, B board) {
    return rules.grid(board).stream()
        .flatMap(grid -> grid.panels().stream())
        .flatMap(panel -> panel.squares().stream())
        .map(Grid.Square::mark)
        .toList();
  }

  /** Returns the first whole number in a caption, up to 999, or -1. */
  static int numberIn(String caption) {
    int number = -1;
    for (int i = 0; i < caption.length(); i++) {
      int digit = caption.charAt(i) - '0';
      if (0 <= digit && digit <= 9) {
        number = Ints.constrainToRange(10 * Math.max(0, number) + digit, 0, 999);
      } else if (number >= 0) {
        break;
      }
    }
    return number;
  }
}
