package dev.noughts.cli.engine;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Positions in which one side has more stones than taking turns allows. The rules have no such
 * position, so the search adds imaginary stones for the other side, on the points that matter
 * least.
 */
final class Handicap {
  private static final int LINE = 5;
  private static final List<Point> DIRECTIONS =
      List.of(new Point(1, 0), new Point(0, 1), new Point(1, 1), new Point(1, -1));

  /** One more stone in a line outweighs all the other lines through a point. */
  private static final int BITS_PER_STONE = 6;

  private static final long COMPLETES_A_LINE = 1L << (BITS_PER_STONE * (LINE - 1));

  private Handicap() {}

  /** Returns stones that alternate, or nothing if the board has no room for the imaginary ones. */
  static Optional<Stones> evenOut(Stones stones) {
    Stones even = stones;
    while (!even.alternate()) {
      Map<Point, Long> weights = weights(even);
      List<Point> free = even.free();
      Optional<Point> idle =
          free.stream()
              .filter(
                  point -> free.size() > 1 && weights.getOrDefault(point, 0L) < COMPLETES_A_LINE)
              .min(by(weights));
      if (idle.isEmpty()) {
        return Optional.empty();
      }
      boolean ahead = even.own().size() > even.theirs().size();
      even = ahead ? even.withTheirs(idle.get()) : even.withOwn(idle.get());
    }
    return Optional.of(even);
  }

  /** Returns the free point that matters most: one that makes five, else one that stops five. */
  static Point mostUrgent(Stones stones) {
    return Collections.max(stones.free(), by(weights(stones)));
  }

  private static Comparator<Point> by(Map<Point, Long> weights) {
    return Comparator.comparingLong(point -> weights.getOrDefault(point, 0L));
  }

  /** Weighs each point by the lines through it that one side can still complete. */
  private static Map<Point, Long> weights(Stones stones) {
    Map<Point, Long> weights = new HashMap<>();
    for (Point start : Point.all(stones.size())) {
      for (Point step : DIRECTIONS) {
        List<Point> line =
            IntStream.range(0, LINE)
                .mapToObj(i -> new Point(start.x() + i * step.x(), start.y() + i * step.y()))
                .toList();
        long own = line.stream().filter(stones.own()::contains).count();
        long theirs = line.stream().filter(stones.theirs()::contains).count();
        if (line.get(LINE - 1).isOn(stones.size()) && (own == 0 || theirs == 0)) {
          long weight = (own == LINE - 1 ? 32L : 1L) << (BITS_PER_STONE * (own + theirs));
          line.forEach(point -> weights.merge(point, weight, Long::sum));
        }
      }
    }
    return weights;
  }
}
