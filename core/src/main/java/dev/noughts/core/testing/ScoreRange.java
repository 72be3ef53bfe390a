package dev.noughts.core.testing;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known or claimed of a position, as bounds on the first player's minimax score. A win in n
 * plies scores {@code WON - n}, a loss the negative of that, and a draw 0.
 *
 * <p>Searches and hooks all speak in such ranges, so two statements contradict each other exactly
 * when their ranges do not overlap, whichever players and horizons they are about.
 */
record ScoreRange(int low, int high) {
  private static final int WON = 1_000_000;

  /** All that is certain of an unfinished position: the game lasts at least one more ply. */
  static final ScoreRange UNKNOWN = new ScoreRange(1 - WON, WON - 1);

  static final ScoreRange DRAW = new ScoreRange(0, 0);

  static ScoreRange ofFinished(Outcome outcome) {
    return outcome.winner().map(new ScoreRange(WON, WON)::seenBy).orElse(DRAW);
  }

  /** Returns the range of a value for {@code mover}, at any distance. */
  static ScoreRange of(Value value, Player mover) {
    return switch (value) {
      case WIN -> of(Verdict.YES, mover, Cursor.UNLIMITED);
      case LOSS -> of(Verdict.YES, mover.opponent(), Cursor.UNLIMITED);
      case DRAW -> DRAW;
      case UNKNOWN -> UNKNOWN;
    };
  }

  /** Returns the range of an answer to whether {@code player} wins within {@code plies}. */
  static ScoreRange of(Verdict verdict, Player player, int plies) {
    return switch (verdict) {
      case YES -> new ScoreRange(leastWin(plies), UNKNOWN.high).seenBy(player);
      case NO -> new ScoreRange(UNKNOWN.low, leastWin(plies) - 1).seenBy(player);
      case UNKNOWN -> UNKNOWN;
    };
  }

  /** Returns the range of a position where {@code mover} chooses among {@code children}. */
  static ScoreRange backUp(Player mover, List<ScoreRange> children) {
    int low = -WON;
    int high = -WON;
    for (ScoreRange child : children) {
      ScoreRange seen = child.seenBy(mover);
      low = Math.max(low, seen.low);
      high = Math.max(high, seen.high);
    }
    return new ScoreRange(onePlyLater(low), onePlyLater(high)).seenBy(mover);
  }

  /** Turns the first player's range into that of {@code player}, or back. */
  ScoreRange seenBy(Player player) {
    return player == Player.FIRST ? this : new ScoreRange(-high, -low);
  }

  ScoreRange intersect(ScoreRange other) {
    return new ScoreRange(Math.max(low, other.low), Math.min(high, other.high));
  }

  boolean overlaps(ScoreRange other) {
    return Math.max(low, other.low) <= Math.min(high, other.high);
  }

  Verdict wins(Player player, int plies) {
    ScoreRange seen = seenBy(player);
    if (seen.low >= leastWin(plies)) {
      return Verdict.YES;
    }
    return seen.high < leastWin(plies) ? Verdict.NO : Verdict.UNKNOWN;
  }

  /** Returns the plies within which one of the players is sure to win, or UNLIMITED. */
  int pliesToWin() {
    int score = Math.max(low, -high);
    return score > 1 ? WON - score : Cursor.UNLIMITED;
  }

  @Override
  public String toString() {
    List<String> facts = new ArrayList<>();
    for (Player player : Player.values()) {
      ScoreRange seen = seenBy(player);
      if (seen.low > 0) {
        return player + " wins" + within(seen.low) + (low == high ? " and no sooner" : "");
      } else if (seen.high < UNKNOWN.high) {
        facts.add(player + " cannot force a win" + within(seen.high + 1));
      }
    }
    return facts.isEmpty() ? "anything may happen" : String.join(" and ", facts);
  }

  private static String within(int score) {
    return score > 1 ? " within " + (WON - score) + (score == WON - 1 ? " ply" : " plies") : "";
  }

  private static int leastWin(int plies) {
    return Math.max(1, WON - plies);
  }

  /** The scores 1 and -1 stand for a win at any distance, so they stay as they are. */
  private static int onePlyLater(int score) {
    return Math.abs(score) > 1 ? score - Integer.signum(score) : score;
  }
}
