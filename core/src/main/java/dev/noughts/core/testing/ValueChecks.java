package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.core.search.Oracle;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Checks the two hooks that give the value of a position outright: the oracle and sums. */
final class ValueChecks<B extends Board, M extends Move> {
  private static final Budget SMALL_BUDGET =
      new Budget() {
        @Override
        public boolean allowsBook() {
          return true;
        }

        @Override
        public boolean affords(long bytes, long nodes) {
          return bytes <= 10_000_000 && nodes <= 1_000_000;
        }

        @Override
        public void run(int count, long nodesEach, IntConsumer task) {
          IntStream.range(0, count).forEach(task);
        }
      };

  /** What one question to either hook counts for, in steps of a search. */
  private static final int STEPS_PER_QUESTION = 20;

  private final Rules<B, M> rules;
  private final BoundedSearch<B, M> search;
  private final Optional<Oracle<B>> oracle;
  private final SumValues sums = new SumValues();
  private boolean sawSum;

  ValueChecks(Rules<B, M> rules, BoundedSearch<B, M> search) {
    this.rules = rules;
    this.search = search;
    this.oracle = rules.newOracle();
  }

  /** Compares the values of an unfinished position with a search, and with its children's. */
  void check(Line<B, M> line, int depth, StepBudget budget) {
    if (oracle.isPresent()) {
      oracle.get().prepare(line.board(), SMALL_BUDGET);
      check("The oracle", oracle.get()::value, line, depth, budget);
    }
    if (sumValue(line.board()) != Value.UNKNOWN) {
      sawSum = true;
      check("The sum of the parts from asSum", this::sumValue, line, depth, budget);
    }
  }

  /** Returns whether the game has shown an oracle or a sum that can be solved. */
  boolean hasHook() {
    return oracle.isPresent() || sawSum;
  }

  private void check(
      String hook, Function<B, Value> valueOf, Line<B, M> line, int depth, StepBudget budget) {
    ScoreRange known = checkOne(hook, valueOf, line, depth, budget);
    List<ScoreRange> children =
        line.children().stream().map(it -> checkOne(hook, valueOf, it, 0, budget)).toList();
    ScoreRange backedUp = ScoreRange.backUp(line.board().toMove(), children);
    require(
        known.overlaps(backedUp),
        "%s contradicts itself or search: in %s %s, but by its values one move later %s",
        hook,
        line,
        known,
        backedUp);
  }

  private ScoreRange checkOne(
      String hook, Function<B, Value> valueOf, Line<B, M> line, int depth, StepBudget budget) {
    B board = line.board();
    budget.spend(STEPS_PER_QUESTION);
    if (line.isOver()) {
      return search.known(board);
    }
    Value value = valueOf.apply(board);
    ScoreRange proved = search.prove(board, value == Value.UNKNOWN ? 0 : depth, budget);
    ScoreRange claim = ScoreRange.of(value, board.toMove());
    require(
        claim.overlaps(proved),
        "%s says %s for %s in %s, but search proves that %s",
        hook,
        value,
        board.toMove(),
        line,
        proved);
    return claim.intersect(proved);
  }

  private Value sumValue(B board) {
    return rules.asSum(board).map(sums::value).orElse(Value.UNKNOWN);
  }
}
