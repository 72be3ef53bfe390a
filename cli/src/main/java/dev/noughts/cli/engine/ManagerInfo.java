package dev.noughts.cli.engine;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.noughts.core.Settings;
import dev.noughts.variants.records.FiveRule;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** What a manager has said by INFO, and whether it is an analysis board. */
final class ManagerInfo {
  static final Duration UNTOLD_TIME = Duration.ofSeconds(2);

  private static final int MAX_THREADS = 256;

  /** The rule is a sum of flags, so Renju may come together with "exactly five". */
  private static final int EXACT_RENJU = 5;

  private static final int RENJU_OF_ANALYSIS_BOARDS = 2;

  /** Only an analysis board gets messages. */
  boolean isAnalysisBoard;

  private final GameClock clock;
  private final int usualThreads;
  private long rule;
  private long nodes;
  private long memory;
  private int threads;
  private int depth;

  ManagerInfo(GameClock clock, int usualThreads) {
    this.clock = clock;
    this.usualThreads = usualThreads;
  }

  /** Takes a key and its value. */
  void note(String[] info) {
    Long value = info.length < 2 ? null : Longs.tryParse(info[1]);
    if (value != null) {
      switch (info[0].toLowerCase(Locale.ROOT)) {
        case "timeout_turn" -> clock.limitTurn(value);
        case "timeout_match" -> clock.limitMatch(value);
        case "time_left" -> clock.setLeft(value);
        case "max_memory" -> memory = value;
        case "max_node" -> nodes = value;
        case "max_depth" -> depth = Ints.saturatedCast(value);
        case "thread_num" -> threads = (int) Longs.constrainToRange(value, 0, MAX_THREADS);
        case "rule" -> rule = value;
        default -> {}
      }
    }
  }

  Optional<FiveRule> knownRule() {
    return rule == EXACT_RENJU || (rule == RENJU_OF_ANALYSIS_BOARDS && isAnalysisBoard)
        ? Optional.of(FiveRule.RENJU)
        : FiveRule.named(String.valueOf(rule));
  }

  FiveRule rule() {
    return knownRule()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no rule "
                        + rule
                        + ", only 0 (free-style), 1 (exactly five) and 4 (Renju)"));
  }

  Searcher.Setting setting(Settings game, int lines) {
    return new Searcher.Setting(game, threads > 0 ? threads : usualThreads, memory, lines);
  }

  Searcher.Limits limits(Stones position) {
    int movesToCome = (position.free().size() + 1) / 2;
    return new Searcher.Limits(
        () -> clock.isLimited() || nodes > 0 ? clock.allowance(movesToCome) : UNTOLD_TIME,
        nodes > 0 ? nodes : Long.MAX_VALUE,
        depth);
  }
}
