package dev.noughts.ai.policy;

import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Limits;

/** One task of a call, with what it may spend. */
public record Step(Task task, Allowance allowance, Patience patience) {
  /** What a call can work on. */
  public enum Task {
    /** Lists and values every position in reach, in a game that may repeat. */
    TABLEBASE,
    /** Proves the position's value, and finds a move that keeps it. */
    VALUE,
    DISTANCE,
    MARGIN,
    MOVE_VALUES,
    MOVE_DISTANCES,
    MOVE_MARGINS,
    /** Chooses among the moves without a proof. */
    GUESS
  }

  /**
   * When a proof is put aside between two turns: for each outlook, after how much of the whole
   * call; and in any case after so many {@code nodes}.
   */
  public record Patience(double distant, double far, double remote, long nodes) {
    public static final Patience ENDLESS = new Patience(1, 1, 1);

    Patience(double distant, double far, double remote) {
      this(distant, far, remote, Limits.NONE);
    }

    boolean isOver(Outlook outlook, double spent, long nodesSpent) {
      return nodesSpent >= nodes
          || switch (outlook) {
            case NEAR -> false;
            case DISTANT -> spent > distant;
            case FAR -> spent > far;
            case REMOTE -> spent > remote;
          };
    }
  }
}
