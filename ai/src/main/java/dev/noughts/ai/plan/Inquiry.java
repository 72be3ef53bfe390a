package dev.noughts.ai.plan;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Schedule;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.ProofMethod;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The attempt to learn whether a position's {@link Score} reaches some goals. It holds what is
 * proved, and can be left after any turn and taken up again.
 */
final class Inquiry<B extends Board> {
  private final B board;
  private final Schedule schedule;

  /** For each method, the goals that are still open and that it has not declined. */
  private final Map<Method, List<Integer>> open = new EnumMap<>(Method.class);

  private int bounds;
  private @Nullable EndlessPlay fault;

  /** Starts from the {@code bounds} that are known for the side to move. */
  Inquiry(
      B board,
      int bounds,
      Function<Method, List<Integer>> goals,
      List<Method> methods,
      Schedule schedule) {
    this.board = board;
    this.schedule = schedule;
    methods.forEach(method -> open.put(method, new ArrayList<>(goals.apply(method))));
    learn(bounds);
  }

  B board() {
    return board;
  }

  Schedule schedule() {
    return schedule;
  }

  /** Returns the methods that still have a question to work on. */
  Set<Method> willing() {
    return open.keySet();
  }

  /** Returns whether a method that is sure to end is still at work. */
  boolean mayEnd() {
    return open.keySet().stream().anyMatch(Method::terminates);
  }

  /** Returns the {@link Score} bounds that are proved for the side to move. */
  int bounds() {
    return bounds;
  }

  /** Returns the value as far as it is proved, or throws if the game is to blame that it is not. */
  Value value() {
    Value value = Score.valueOf(bounds);
    if (value == Value.UNKNOWN && fault != null && open.isEmpty()) {
      throw fault;
    }
    return value;
  }

  /** Lets a method work on each open goal, and returns its guess at the work left on the first. */
  double take(Schedule.Turn turn, ProofMethod<B> method, Meter meter) {
    List<Integer> goals = requireNonNull(open.get(turn.method()));
    double workLeft = 0;
    for (int goal : List.copyOf(goals)) {
      long nodes = workLeft == 0 ? turn.nodes() : turn.nodesForOther();
      if (nodes > 0 && goals.contains(goal)) {
        Answer answer = ask(method, Question.about(board, goal), nodes, meter);
        if (answer.isProof()) {
          boolean reached = (answer == Answer.YES) == (goal > 0);
          learn(Score.with(bounds, goal, reached ? goal : goal - 1));
        } else if (answer == Answer.DECLINED) {
          goals.remove(Integer.valueOf(goal));
          learn(bounds);
        } else if (workLeft == 0) {
          workLeft = method.workLeft();
        }
      }
    }
    return workLeft;
  }

  private Answer ask(ProofMethod<B> method, Question<B> question, long nodes, Meter meter) {
    try {
      return method.attempt(question, nodes, meter);
    } catch (EndlessPlay e) {
      // The game's own knowledge may still give the answer, but no other search will.
      fault = e;
      open.keySet().removeIf(other -> !other.terminates());
      return Answer.DECLINED;
    }
  }

  private void learn(int proved) {
    bounds = proved;
    for (List<Integer> goals : open.values()) {
      goals.removeIf(goal -> Score.settles(proved, goal));
    }
    open.values().removeIf(List::isEmpty);
  }
}
