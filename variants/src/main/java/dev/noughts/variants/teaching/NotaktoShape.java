package dev.noughts.variants.teaching;

import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The marks of one 3×3 Notakto board, as the lessons before the algebra see them. */
record NotaktoShape(CellSet marks) {
  static final int CELLS = 9;
  static final int CENTRE = 4;

  private static final LineSet LINES = PublishedQuotient.BOARD.lines();

  /** For each set of marks, bit n is set if some order of safe moves ends after n of them. */
  private static final int[] LENGTHS = findLengths();

  NotaktoShape with(int cell) {
    return new NotaktoShape(marks.with(cell));
  }

  boolean isDead() {
    return LENGTHS[(int) marks.mask()] == 0;
  }

  boolean isEmpty() {
    return marks.size() == 0;
  }

  boolean hasCentre() {
    return marks.has(CENTRE);
  }

  boolean hasOnlyCentre() {
    return marks.size() == 1 && hasCentre();
  }

  /** These boards are the identity of the quotient, so they never change the winner. */
  boolean isAsGoodAsDead() {
    return (marks.size() == 1 && !hasCentre()) || isTriangle();
  }

  /** Returns whether the marks are a corner and the two edges far from it. */
  boolean isTriangle() {
    return marks.size() == 3
        && marked().anyMatch(cell -> isCorner(cell) && knightsMovesFrom(cell).size() == 2);
  }

  boolean isCentreAndKnight() {
    return marks.size() == 3
        && hasCentre()
        && marked().anyMatch(cell -> !knightsMovesFrom(cell).isEmpty());
  }

  boolean hasEveryMarkOpposed() {
    return !isEmpty() && !hasCentre() && marked().allMatch(this::hasMarkOpposite);
  }

  boolean hasMarkOpposite(int cell) {
    return marks.has(CELLS - 1 - cell);
  }

  /** Returns the marks that are a knight's move from a cell. */
  List<Integer> knightsMovesFrom(int cell) {
    return marked()
        .filter(mark -> Math.abs((mark / 3 - cell / 3) * (mark % 3 - cell % 3)) == 2)
        .boxed()
        .toList();
  }

  /** Returns how many safe moves are left, if that is the same however they are played. */
  OptionalInt safeMovesLeft() {
    int lengths = LENGTHS[(int) marks.mask()];
    return Integer.bitCount(lengths) == 1
        ? OptionalInt.of(Integer.numberOfTrailingZeros(lengths))
        : OptionalInt.empty();
  }

  static boolean isCorner(int cell) {
    return cell != CENTRE && cell % 2 == 0;
  }

  private IntStream marked() {
    return IntStream.range(0, CELLS).filter(marks::has);
  }

  private static int[] findLengths() {
    int[] lengths = new int[1 << CELLS];
    for (int mask = lengths.length - 1; mask >= 0; mask--) {
      int bits = mask;
      CellSet marks = CellSet.of(CELLS, cell -> (bits >> cell & 1) == 1);
      if (LINES.linesIn(marks).isEmpty()) {
        int longer = 0;
        for (int cell = 0; cell < CELLS; cell++) {
          longer |= marks.has(cell) ? 0 : lengths[mask | (1 << cell)] << 1;
        }
        lengths[mask] = longer == 0 ? 1 : longer;
      }
    }
    return lengths;
  }
}
