package dev.noughts.ai.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Schedule;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.solve.ProofMethod;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Gives the proof methods their turns. Every inquiry of a call is driven by this one loop. */
record Prover<B extends Board, M extends Move>(Workspace<B, M> space, Meter meter, Ledger ledger) {
  /** "Does the side to move win?", and then "does it avoid a loss?". */
  private static final List<Integer> WIN_THEN_DRAW = List.of(1, 0);

  /** Starts an inquiry into a position's value, of which some {@link Score} bounds are known. */
  Inquiry<B> aboutValue(B board, int known, Schedule.Lineup lineup) {
    // The first goal gets most of a turn. A search by threats needs the move, but one by all moves
    // should be about the side that is ahead.
    return start(
        board,
        known,
        method ->
            method == Method.DFPN_ALL_MOVES && looksLost(board)
                ? Lists.reverse(WIN_THEN_DRAW)
                : WIN_THEN_DRAW,
        lineup);
  }

  private boolean looksLost(B board) {
    Evaluator evaluator = space.cursors.own().evaluator();
    if (!evaluator.hasOdds() || space.rules.outcome(board).isPresent()) {
      return false;
    }
    space.cursor.moveTo(board);
    return evaluator.value() < 0;
  }

  /** Starts an inquiry into whether the side to move reaches one goal. */
  Inquiry<B> aboutGoal(B board, int goal, Schedule.Lineup lineup) {
    return start(board, Table.ABSENT, method -> List.of(goal), lineup);
  }

  private Inquiry<B> start(
      B board, int known, Function<Method, List<Integer>> goals, Schedule.Lineup lineup) {
    Optional<Outcome> end = space.rules.outcome(board);
    return new Inquiry<>(
        board,
        end.isPresent() ? Score.exactly(Score.of(end.get(), board.toMove())) : known,
        goals,
        lineup.methods().stream().filter(space.methods::containsKey).toList(),
        new Schedule(space.policy, lineup));
  }

  /** Returns whether {@code player} is proved to win within so many plies, or nothing if open. */
  Optional<Boolean> wins(Question<B> question, Schedule.Lineup lineup, Step.Patience patience) {
    boolean attacking = question.player() == question.board().toMove();
    int goal = Score.goal(attacking, question.plies());
    int bounds = pursue(aboutGoal(question.board(), goal, lineup), patience).bounds();
    return Optional.of((Score.lower(bounds) >= goal) == attacking)
        .filter(unused -> Score.settles(bounds, goal));
  }

  /** Works on one inquiry until it is settled or the policy stops; or unwinds. */
  Inquiry<B> pursue(Inquiry<B> inquiry, Step.Patience patience) {
    firstWanted(List.of(inquiry), Function.identity(), unused -> false, patience);
    return inquiry;
  }

  /**
   * Works on an inquiry about each subject, always the one that has had the fewest nodes. Returns
   * the first subject whose inquiry is {@code wanted}, or nothing once none can go on; or unwinds.
   */
  <S> Optional<S> firstWanted(
      List<S> subjects,
      Function<S, Inquiry<B>> start,
      Predicate<Inquiry<B>> wanted,
      Step.Patience patience) {
    List<Inquiry<B>> started = new ArrayList<>();
    ToLongFunction<Integer> nodesSpent =
        i -> i < started.size() ? started.get(i).schedule().nodesSpent() : 0;
    Queue<Integer> waiting =
        new PriorityQueue<>(Comparator.comparingLong(nodesSpent).thenComparingInt(i -> i));
    IntStream.range(0, subjects.size()).forEach(waiting::add);
    while (!waiting.isEmpty()) {
      meter.check();
      int index = waiting.remove();
      if (index == started.size()) {
        started.add(start.apply(subjects.get(index)));
      }
      Inquiry<B> inquiry = started.get(index);
      Optional<Schedule.Turn> turn = inquiry.schedule().next(inquiry.willing(), patience, meter);
      if (turn.isPresent()) {
        give(turn.get(), inquiry);
        waiting.add(index);
      }
      if (wanted.test(inquiry)) {
        return Optional.of(subjects.get(index));
      }
    }
    return Optional.empty();
  }

  private void give(Schedule.Turn turn, Inquiry<B> inquiry) {
    ProofMethod<B> method = requireNonNull(space.methods.get(turn.method()));
    long before = meter.nodes();
    double workLeft = ledger.charge(turn.method(), () -> inquiry.take(turn, method, meter));
    inquiry.schedule().report(turn.method(), meter.nodes() - before, workLeft);
  }
}
