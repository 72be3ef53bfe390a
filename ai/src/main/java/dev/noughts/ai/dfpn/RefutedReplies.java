package dev.noughts.ai.dfpn;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.model.MovePriors;
import dev.noughts.core.Player;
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
  private final Map<NewMarks, IntPredicate> byPosition = new HashMap<>();
  private @Nullable ZoneFinder zones;
  private long triesLeft = PATIENCE;

  RefutedReplies(EvaluatedCursor<?, ?> evaluated, ProofNumberTable table) {
    this.evaluated = evaluated;
    this.table = table;
  }

  /**
   * Returns whether a zone is worth finding. A model's candidates are few only after a threat, and
   * then no other reply is left.
   */
  static boolean areMany(ChildNumbers replies) {
    return replies.partial ? replies.moves.size() > MovePriors.FEW : replies.open() > FEW;
  }

  /** Must be called before a search of another root. */
  void forget() {
    byPosition.clear();
    zones = null;
    triesLeft = Math.max(triesLeft, 1);
  }

  IntPredicate in(NewMarks position) {
    return byPosition.getOrDefault(position, move -> false);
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
    if (triesLeft <= 0) {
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
    byPosition.merge(position, move -> !zone.contains(move), IntPredicate::or);
    for (int i = 0; i < replies.moves.size(); i++) {
      if (!zone.contains(replies.moves.get(i))) {

        replies.set(i, ProofNumbers.FAILURE);
      }
    }
  }
}
