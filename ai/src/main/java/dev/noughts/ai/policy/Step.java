package dev.noughts.ai.policy;

import dev.noughts.ai.limits.Allowance;

/** One task of a call, with what it may spend. */
public record Step(Task task, Allowance allowance, Patience patience) {
  /** What a call can work on. */
  public enum Task {
    /** Lists and values every position in reach, in a game that may repeat. */
    TABLEBASE,
    /** Proves the position's value, and finds a move that keeps it. */
    VALUE,
    DISTANCE,
    MOVE_VALUES,
    MOVE_DISTANCES,
    /** Chooses among the moves without a proof. */
    GUESS
  }

  /** How much of the whole call may be spent before a proof with each outlook is put aside. */
  public record Patience(double distant, double far, double remote) {
    public static final Patience ENDLESS = new Patience(1, 1, 1);

    boolean isOver(Outlook outlook, double spent) {
      return switch (outlook) {
        case NEAR -> false;
        case DISTANT -> spent > distant;
        case FAR -> spent > far;
        case REMOTE -> spent > remote;
      };
    }
  }
}
