package dev.noughts.ai.table;

import com.google.common.collect.Sets;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The scale of proofs, for the side to move. A win in n plies is {@code END - n}, a loss in n is
 * the negative of that, and a draw is 0. So "at least 1" means a win however far off.
 */
public final class Score {
  public static final int END = 30_000;

  private Score() {}

  public static int of(Outcome outcome, Player mover) {
    return outcome == Outcome.DRAW ? 0 : outcome == Outcome.winFor(mover) ? END : -END;
  }

  /**
   * Returns the score that the side to move must reach: as the attacker, to win within {@code
   * plies}, which may be unlimited; and as the defender, to prevent that.
   */
  public static int goal(boolean attacking, int plies) {
    int win = plies >= END ? 1 : END - plies;
    return attacking ? win : 1 - win;
  }

  /** Returns the most plies of a win that scores at least {@code score}. */
  public static int plies(int score) {
    return score == 1 ? Cursor.UNLIMITED : END - score;
  }

  /** Returns a score as it is one move earlier, further from the end. */
  public static int earlier(int score) {
    return Math.abs(score) <= 1 ? score : score - Integer.signum(score);
  }

  /** Returns a score as it is one move later, nearer to the end. */
  public static int later(int score) {
    return Math.abs(score) <= 1 ? score : score + Integer.signum(score);
  }

  /** Packs bounds so that 0, which a table gives for an absent key, means that nothing is known. */
  public static int bounds(int lower, int upper) {
    return ((lower + END) << 16) | (END - upper);
  }

  public static int exactly(int score) {
    return bounds(score, score);
  }

  public static int boundsOf(Value value) {
    return switch (value) {
      case WIN -> bounds(1, END);
      case DRAW -> exactly(0);
      case LOSS -> bounds(-END, -1);
      case UNKNOWN -> bounds(-END, END);
    };
  }

  public static Value valueOf(int bounds) {
    if (lower(bounds) > 0 || upper(bounds) < 0) {
      return lower(bounds) > 0 ? Value.WIN : Value.LOSS;
    }
    return bounds == exactly(0) ? Value.DRAW : Value.UNKNOWN;
  }

  /** Returns the values that the bounds leave possible. */
  public static Set<Value> valuesWithin(int bounds) {
    return Stream.of(Value.WIN, Value.DRAW, Value.LOSS)
        .filter(
            value -> lower(both(bounds, boundsOf(value))) <= upper(both(bounds, boundsOf(value))))
        .collect(Sets.toImmutableEnumSet());
  }

  /** Returns what two pairs of bounds say together. */
  public static int both(int one, int other) {
    return bounds(Math.max(lower(one), lower(other)), Math.min(upper(one), upper(other)));
  }

  /** Returns the bounds with one that a search for {@code goal} has found. */
  public static int with(int bounds, int goal, int bound) {
    return both(bounds, bound >= goal ? bounds(bound, END) : bounds(-END, bound));
  }

  /** Returns the bounds as they are one move earlier, for the same side or for the other. */
  public static int before(int bounds, boolean sameSide) {
    return sameSide
        ? bounds(earlier(lower(bounds)), earlier(upper(bounds)))
        : bounds(earlier(-upper(bounds)), earlier(-lower(bounds)));
  }

  /** Returns the bounds of the position after a best move, for the same side or for the other. */
  public static int after(int bounds, boolean sameSide) {
    int lower = Math.max(-END, later(lower(bounds)));
    int upper = Math.min(END, later(upper(bounds)));
    return sameSide ? bounds(lower, upper) : bounds(-upper, -lower);
  }

  public static int lower(int bounds) {
    return (bounds >>> 16) - END;
  }

  public static int upper(int bounds) {
    return END - (bounds & 0xFFFF);
  }

  /** Returns whether the bounds say on which side of {@code goal} the score lies. */
  public static boolean settles(int bounds, int goal) {
    return lower(bounds) >= goal || upper(bounds) < goal;
  }

  /** Returns the one of the bounds that settles {@code goal}. */
  public static int settling(int bounds, int goal) {
    return lower(bounds) >= goal ? lower(bounds) : upper(bounds);
  }

  /** Returns what bounds claim, such as "a win in 5" or "at most a draw". */
  public static String inWords(int bounds) {
    int lower = lower(bounds);
    int upper = upper(bounds);
    if (lower == upper || (lower == 1 && upper == END)) {
      return scoreInWords(lower);
    } else if (lower == -END) {
      return (upper == -1 ? "" : "at most ") + scoreInWords(upper);
    }
    return "at least "
        + scoreInWords(lower)
        + (upper == END ? "" : " and at most " + scoreInWords(upper));
  }

  private static String scoreInWords(int score) {
    String distance = Math.abs(score) <= 1 ? "" : " in " + (END - Math.abs(score));
    return (score == 0 ? "a draw" : score > 0 ? "a win" : "a loss") + distance;
  }
}
