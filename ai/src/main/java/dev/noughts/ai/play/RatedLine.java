package dev.noughts.ai.play;

import dev.noughts.ai.limits.SearchInfo;
import dev.noughts.core.Move;
import java.util.List;

/**
 * A move with the line that is expected after it, and how good it looks to the player who makes it.
 *
 * @param score on the scale of {@link Estimates}
 * @param expected the likely result, from 0 to 1
 * @param depth how many plies the search looked ahead
 */
public record RatedLine<M extends Move>(List<M> line, int score, double expected, int depth)
    implements SearchInfo.Variation {
  public static <M extends Move> RatedLine<M> unsearched(M move) {
    return new RatedLine<>(List.of(move), 0, 0.5, 0);
  }

  public M move() {
    return line.get(0);
  }

  public boolean seemsLost() {
    return score < -Estimates.MAX;
  }
}
