package dev.noughts.variants.gomoku;

/** The threat that a mark makes along all four lines together, from weakest to strongest. */
enum Threat {
  NONE,
  DOUBLE_THREE,
  FOUR,
  /** A four that also prepares another. */
  LEADING_FOUR,
  FOUR_AND_THREE,
  /** An open four, or two fours. */
  OPEN_FOUR,
  FIVE;

  /** Takes the two best of the four shapes. */
  static Threat of(Shape best, Shape second) {
    return switch (best.kind()) {
      case FIVE -> FIVE;
      case OPEN_FOUR -> OPEN_FOUR;
      case FOUR ->
          switch (second.kind()) {
            case FOUR -> OPEN_FOUR;
            case THREE -> FOUR_AND_THREE;
            case BLOCKED_THREE -> LEADING_FOUR;
            default -> FOUR;
          };
      case THREE -> second.kind() == Shape.THREE ? DOUBLE_THREE : NONE;
      default -> NONE;
    };
  }
}
