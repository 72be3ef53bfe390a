package dev.noughts.ai.policy;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Ints;
import dev.noughts.ai.limits.Meter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Hands out the turns of one inquiry. The methods take turns in rounds, and each round is longer
 * than the last, so no method can starve the one that would succeed.
 */
public final class Schedule {
  /**
   * Which methods take part, and how they start.
   *
   * @param firstRound the nodes that alpha-beta gets in the first round
   */
  public record Lineup(List<Method> methods, long firstRound) {}

  /** A method's turn: so many nodes for the first open question, and so many for the other. */
  public record Turn(Method method, long nodes, long nodesForOther) {}

  private final Policy policy;
  private final List<Method> methods;
  private final Map<Method, Outlook> outlooks = new EnumMap<>(Method.class);
  private long round;
  private int next;
  private int remoteTurns;
  private long nodesSpent;

  public Schedule(Policy policy, Lineup lineup) {
    this.policy = policy;
    this.methods = lineup.methods;
    this.round = lineup.firstRound;
  }

  /** Returns the next turn of one of the {@code willing} methods, or nothing to stop for now. */
  public Optional<Turn> next(Set<Method> willing, Step.Patience patience, Meter meter) {
    Outlook outlook = Outlook.REMOTE;
    boolean mayEnd = false;
    for (Method method : willing) {
      if (method.terminates()) {
        mayEnd = true;
        outlook = Comparators.min(outlook, outlooks.getOrDefault(method, Outlook.NEAR));
      }
    }
    boolean speculating = meter.isLimited() || round <= Policy.lastSpeculativeRound(willing);
    if (willing.isEmpty()
        || !(mayEnd || speculating)
        || patience.isOver(outlook, meter.spent(), nodesSpent)) {
      return Optional.empty();
    }
    while (true) {
      Method method = methods.get(next);
      Turn turn = policy.turn(method, round, outlook);
      next = (next + 1) % methods.size();
      round = next == 0 ? Policy.roundAfter(round) : round;
      if (willing.contains(method)) {
        return Optional.of(turn);
      }
    }
  }

  /** Notes what a turn cost, and the method's own {@code workLeft} after it. */
  public void report(Method method, long nodes, double workLeft) {
    nodesSpent += nodes;
    Outlook outlook = Policy.outlook(workLeft);
    if (method == Method.ALPHA_BETA) {
      remoteTurns += outlook == Outlook.REMOTE ? 1 : -1;
      remoteTurns = Ints.constrainToRange(remoteTurns, 0, Policy.REMOTE_TURNS_REMEMBERED);
      outlook = remoteTurns > 0 ? Outlook.REMOTE : outlook;
    }
    outlooks.put(method, outlook);
  }

  /** Returns the nodes of all turns so far. Of several inquiries, the one with fewest goes next. */
  public long nodesSpent() {
    return nodesSpent;
  }
}
