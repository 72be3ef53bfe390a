package dev.noughts.cli.session;

import dev.noughts.ai.Analysis;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Hint;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of one position. Hints and values both come from it, because a second search could
 * favour another move.
 */
final class Analyst<B extends Board, M extends Move> {
  /** The first values appear after one to two times this long. */
  private static final Duration SHORTEST_ROUND = Duration.ofMillis(60);

  private final Thinker<B, M> thinker;
  private final Game<B, M> game;
  private @Nullable Analysis<M> analysis;

  /** The time limit of the longest search that ran to its end. */
  private Duration depth = Duration.ZERO;

  private boolean cutShort;

  Analyst(Thinker<B, M> thinker, Game<B, M> game) {
    this.thinker = thinker;
    this.game = game;
  }

  Optional<Analysis<M>> analysis() {
    return Optional.ofNullable(analysis);
  }

  /** Returns the move to hint, which may be proved though the position is not. */
  Optional<Hint<M>> hint(NotatedRules<B, M> rules) {
    return analysis()
        .flatMap(it -> Advice.moveToHint(rules, game.board(), it).map(it.moves()::get))
        .map(Hint::of);
  }

  /** Returns whether a search with this time limit could still add something. */
  boolean wants(Duration limit) {
    return !cutShort && depth.compareTo(limit) < 0 && (analysis == null || !isComplete(analysis));
  }

  /** Gives a search that was cut short its full time again. */
  void askAgain() {
    cutShort = false;
  }

  void startHint(Duration limit) {
    start(Activity.HINTING, List.of(limit));
  }

  /** Searches in rounds that double in length. What one round proves, the next looks up. */
  void startValues(Duration limit) {
    Deque<Duration> rounds = new ArrayDeque<>(List.of(limit));
    for (Duration round = limit.dividedBy(2);
        round.compareTo(SHORTEST_ROUND) >= 0 && round.compareTo(depth) > 0;
        round = round.dividedBy(2)) {
      rounds.addFirst(round);
    }
    start(Activity.VALUING, rounds);
  }

  private void start(Activity activity, Collection<Duration> rounds) {
    thinker.start(
        activity,
        news -> {
          for (Duration limit : rounds) {
            Analysis<M> found =
                thinker.solver().withTimeLimit(limit).withHistory(game).analyze(game.board());
            boolean interrupted = Thread.currentThread().isInterrupted();
            news.execute(() -> take(found, limit, interrupted));
            if (interrupted || isComplete(found)) {
              return;
            }
          }
        });
  }

  private void take(Analysis<M> found, Duration limit, boolean interrupted) {
    cutShort = interrupted;
    if (!interrupted || found.solution().elapsed().compareTo(depth) >= 0) {
      analysis = found;
    }
    depth = interrupted ? depth : limit;
  }

  private static boolean isComplete(Analysis<?> analysis) {
    return analysis.moves().values().stream()
        .allMatch(it -> it.value() == Value.DRAW || it.plies().isPresent());
  }
}
