package dev.noughts.variants.gomoku;

import java.util.List;

/**
 * The pattern that a mark on an empty cell would make along one line, from weakest to strongest. A
 * shape is defined by the best shape that one more mark can turn it into. It is wide if more cells
 * than usual do that.
 */
enum Shape {
  /** There is no room for five. */
  DEAD,
  BLOCKED_ONE,
  ONE,
  BLOCKED_TWO,
  TWO,
  WIDE_TWO,
  WIDEST_TWO,
  BLOCKED_THREE,
  WIDE_BLOCKED_THREE,
  /** One cell makes it an open four. */
  THREE,
  WIDE_THREE,
  /** One cell makes it five. */
  FOUR,
  /** Two cells make it five, so that it cannot be stopped. */
  OPEN_FOUR,
  FIVE,
  /** For X in Renju, an overline or two fours in one line. It has no place in the order. */
  FOUL;

  private static final List<Shape> ALL = List.of(values());

  static Shape of(int ordinal) {
    return ALL.get(ordinal);
  }

  /**
   * Returns the shape that {@code ways} different cells each turn into the kind of {@code best}.
   */
  static Shape before(Shape best, int ways) {
    return switch (best.kind()) {
      case FIVE -> ways > 1 ? OPEN_FOUR : FOUR;
      case OPEN_FOUR -> ways > 1 ? WIDE_THREE : THREE;
      case FOUR -> ways > 2 ? WIDE_BLOCKED_THREE : BLOCKED_THREE;
      case THREE -> ways > 3 ? WIDEST_TWO : ways == 3 ? WIDE_TWO : TWO;
      case BLOCKED_THREE -> BLOCKED_TWO;
      case TWO -> ONE;
      case BLOCKED_TWO -> BLOCKED_ONE;
      default -> DEAD;
    };
  }

  /** Returns the shape without regard to its width. */
  Shape kind() {
    return switch (this) {
      case WIDE_TWO, WIDEST_TWO -> TWO;
      case WIDE_BLOCKED_THREE -> BLOCKED_THREE;
      case WIDE_THREE -> THREE;
      case FOUL -> DEAD;
      default -> this;
    };
  }

  boolean isAtLeast(Shape other) {
    return compareTo(other) >= 0;
  }
}
