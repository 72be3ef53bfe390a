package dev.noughts.ai;

import com.google.common.primitives.Longs;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Workers;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The match that ends a training: the best player with the model, against the same without it. */
record ClosingMatch<B extends Board, M extends Move>(
    Rules<B, M> rules, Model model, Duration moveTime, Meter meter) {
  static final int MAX_PAIRS = 100;

  /** The time for a move is chosen to fit this many pairs of games. Quick games allow more. */
  private static final int PLANNED_PAIRS = 30;

  private static final long MAX_MOVE_MILLIS = 50;

  static Duration moveTime(Meter meter, double pliesPerGame) {
    double millis = meter.nanosLeft() / 1e6 * meter.threads() / (2 * PLANNED_PAIRS * pliesPerGame);
    return Duration.ofMillis(Longs.constrainToRange((long) millis, 1, MAX_MOVE_MILLIS));
  }

  /** Returns the pairs that were finished in the meter's time. */
  PairTally play(List<B> openings) {
    Queue<PairTally> played = new ConcurrentLinkedQueue<>();
    meter.run(Allowance.ALL, () -> Workers.map(meter, openings, it -> played.add(pairFrom(it))));
    return played.stream().reduce(PairTally.NONE, PairTally::plus);
  }

  private PairTally pairFrom(B opening) {
    return Match.between(
            rules,
            Level.BEST.strategy(solver().model(model).build(), 1),
            Level.BEST.strategy(solver().build(), 2))
        .withOpenings(List.of(opening))
        .playPairs(pairs -> pairs.tally().games() == 0);
  }

  private Solver.Builder<B, M> solver() {
    return Solver.builder(rules).timeLimit(moveTime).threads(1).withoutBook();
  }
}
