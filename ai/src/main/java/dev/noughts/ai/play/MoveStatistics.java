package dev.noughts.ai.play;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import dev.noughts.ai.eval.Points;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.Comparator;
import java.util.List;

/**
 * How a move has done in Monte-Carlo search, for the player who makes it.
 *
 * @param value what the tree is certain of; no proof, since a tree tries only the candidate moves
 */
record MoveStatistics(Value value, long games, long points) {
  static final MoveStatistics UNTRIED = new MoveStatistics(Value.UNKNOWN, 0, 0);

  /** Of uncertain moves the most played is best: a high mean of few games may be luck. */
  static final Comparator<MoveStatistics> ORDER =
      Comparator.comparingInt(MoveStatistics::grade)
          .thenComparingLong(MoveStatistics::games)
          .thenComparingLong(MoveStatistics::points);

  MoveStatistics plus(MoveStatistics other) {
    return new MoveStatistics(
        value == Value.UNKNOWN ? other.value : value, games + other.games, points + other.points);
  }

  <M extends Move> RatedLine<M> asChoice(List<M> line, double most) {
    double expected = Doubles.constrainToRange(0.5 + 0.5 * score() / Estimates.MAX, 0, most);
    return new RatedLine<>(line, score(), expected, line.size());
  }

  private int score() {
    return switch (value) {
      case WIN -> Estimates.WIN;
      case LOSS -> -Estimates.WIN;
      case DRAW -> 0;
      case UNKNOWN ->
          (int)
              Longs.constrainToRange(
                  Estimates.MAX * (2 * points / Points.WIN - games) / (games + 1),
                  -Estimates.MAX,
                  Estimates.MAX);
    };
  }

  private int grade() {
    return value == Value.WIN
        ? 2
        : value == Value.LOSS ? -1 : games > 0 || value == Value.DRAW ? 1 : 0;
  }
}
