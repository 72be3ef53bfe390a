package dev.noughts.ai.solve;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Player;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The defender's moves that need no search, because they lie outside the relevance zone of the
 * refutation of another. This is the gain of Thomsen's lambda search (2000), with a weak reply in
 * place of the null move.
 */
final class RefutedReplies {
  /** So few replies are searched sooner than a zone is found. */
  private static final int FEW = 4;

  /**
   * Each zone that is found pays for so many more tries, so a game that has none is soon left
   * alone.
   */
  private static final int PATIENCE = 16;

  private static final int MOST_REMEMBERED = 1 << 13;

  private final EvaluatedCursor<?, ?> evaluated;
  private final ProofNumberTable table;
  private final Map<NewMarks, BitSet> byPosition = new HashMap<>();
  private @Nullable ZoneFinder zones;
  private long triesLeft = PATIENCE;

  RefutedReplies(EvaluatedCursor<?, ?> evaluated, ProofNumberTable table) {
    this.evaluated = evaluated;
    this.table = table;
  }

  /** Must be called before a search of another root. */
  void forget() {
    byPosition.clear();
    zones = null;
    triesLeft = Math.max(triesLeft, 1);
  }

  IntPredicate in(NewMarks position) {
    BitSet cells = byPosition.get(position);
    return cells == null ? move -> false : cells::get;
  }

  /**
   * Settles what replies it can in a position, while the cursor stands after one that is refuted.
   */
  void spread(
      NewMarks position,
      NewMarks afterReply,
      ChildNumbers replies,
      Player attacker,
      Meter.Counter counter) {
    if (replies.open() <= FEW || triesLeft <= 0) {
      return;
    }
    if (zones == null) {
      zones = new ZoneFinder(evaluated.cursor(), evaluated.evaluator(), table, attacker, counter);
    }
    Optional<Zone> zone = zones.find(afterReply);
    triesLeft += zone.isPresent() ? PATIENCE : -1;
    zone.ifPresent(it -> refuteOutside(it, position, replies));
  }

  private void refuteOutside(Zone zone, NewMarks position, ChildNumbers replies) {
    if (byPosition.size() > MOST_REMEMBERED) {
      byPosition.clear();
    }
    BitSet cells = byPosition.computeIfAbsent(position, unused -> new BitSet());
    for (int i = 0; i < replies.moves.size(); i++) {
      if (!zone.contains(replies.moves.get(i))) {
        cells.set(replies.moves.get(i));
        replies.set(i, ProofNumbers.FAILURE);
      }
    }
  }
}
