package dev.noughts.ai.play;

import dev.noughts.core.Value;
import java.util.Comparator;

/**
 * How a move has done in Monte-Carlo search, for the player who makes it.
 *
 * @param value what the tree is certain of; no proof, since a tree tries only the candidate moves
 */
record MoveStatistics(Value value, long games, long halfPoints) {
  static final MoveStatistics UNTRIED = new MoveStatistics(Value.UNKNOWN, 0, 0);

  /** Of uncertain moves the most played is best: a high mean of few games may be luck. */
  static final Comparator<MoveStatistics> ORDER =
      Comparator.comparingInt(MoveStatistics::grade)
          .thenComparingLong(MoveStatistics::games)
          .thenComparingLong(MoveStatistics::halfPoints);

  MoveStatistics plus(MoveStatistics other) {
    return new MoveStatistics(
        value == Value.UNKNOWN ? other.value : value,
        games + other.games,
        halfPoints + other.halfPoints);
  }

  /** Returns the standing on the scale of {@link Estimates}. */
  int score() {
    return switch (value) {
      case WIN -> Estimates.WIN;
      case LOSS -> -Estimates.WIN;
      case DRAW -> 0;
      case UNKNOWN -> (int) (Estimates.MAX * (halfPoints - games) / (games + 1));
    };
  }

  private int grade() {
    return value == Value.WIN
        ? 2
        : value == Value.LOSS ? -1 : games > 0 || value == Value.DRAW ? 1 : 0;
  }
}
