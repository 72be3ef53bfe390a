package dev.noughts.ai.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Ticker;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Outlook;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Schedule;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.result.Survey;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.Question;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Oracle;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Maze;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PlanTest {
  private static final DotsAndBoxes BOXES = new DotsAndBoxes(2, 2);

  /** Takes any steps in any order, and gives the methods turns of any length. */
  private static final class Erratic extends Policy {
    private final Random random;

    Erratic(long seed) {
      random = new Random(seed);
    }

    @Override
    public List<Step> steps(Purpose purpose, boolean repeats, Meter meter) {
      Step.Task[] tasks = Step.Task.values();
      return Stream.generate(() -> tasks[random.nextInt(tasks.length)])
          .limit(random.nextInt(12))
          .map(
              task ->
                  new Step(
                      task,
                      new Allowance(random.nextDouble(), random.nextInt(2000)),
                      Step.Patience.ENDLESS))
          .toList();
    }

    @Override
    public Schedule.Turn turn(Method method, long round, Outlook outlook) {
      return new Schedule.Turn(method, random.nextInt(200), random.nextInt(200));
    }
  }

  private static <B extends Board, M extends Move> Call<B, M> call(
      Rules<B, M> rules, Policy policy, long nodes) {
    Meter meter = new Meter(new Limits(Limits.NONE, nodes, 1), Ticker.systemTicker(), it -> {});
    return new Knowledge<>(rules, new Memory(Tenant.SHARED_BYTES), true, policy)
        .inWorkspace(space -> new Call<>(space, meter, Options.usual()));
  }

  @Property(seed = "1", tries = 150)
  void aBadPolicyCostsOnlyTime(@ForAll long seed, @ForAll boolean repeating) {
    if (repeating) {
      Maze maze = new Maze(30, seed);
      assertTrueOrUnknown(maze, maze.initialBoard(), new Erratic(seed));
    } else {
      assertTrueOrUnknown(BOXES, RandomPlay.until(BOXES, 8, seed), new Erratic(seed));
    }
  }

  private static <B extends Board, M extends Move> void assertTrueOrUnknown(
      Rules<B, M> rules, B board, Policy policy) {
    PlainMinimax<B, M> minimax = new PlainMinimax<>(rules);
    Survey<M> survey = call(rules, policy, 5000).analyze(board);
    assertTrueOrUnknown(minimax.of(board), survey.position());
    assertTrueOrUnknown(minimax.of(board, survey.position().line().get(0)), survey.position());
    survey.moves().forEach((move, found) -> assertTrueOrUnknown(minimax.of(board, move), found));
  }

  private static void assertTrueOrUnknown(PlainMinimax.Truth truth, Finding<?> found) {
    assertTrue(found.value() == Value.UNKNOWN || found.value() == truth.value(), found.toString());
    assertEquals(truth.plies(), found.plies().orElse(truth.plies()));
  }

  @Test
  void theLedgerAccountsForEveryNode() {
    DotsAndBoxes large = new DotsAndBoxes(3, 4);
    Call<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> call = call(large, new Policy(), 20_000);
    call.analyze(large.initialBoard());
    Map<Method, Ledger.Entry> entries = call.ledger().entries();
    assertEquals(
        call.meter().nodes(), entries.values().stream().mapToLong(Ledger.Entry::nodes).sum());
    assertTrue(entries.get(Method.ALPHA_BETA).nodes() > 0);
    assertTrue(entries.get(Method.PRINCIPAL_VARIATION_SEARCH).nodes() > 0);
  }

  @Property(seed = "2", tries = 60)
  void everyMethodHonoursTheBoundOnPliesOrDeclines(@ForAll long seed, @ForAll boolean misere) {
    Nim nim = new Nim(misere, new Random(seed).ints(3, 1, 4).boxed().toList()).withParts();
    PlainMinimax<Nim.Heaps, Nim.Take> minimax = new PlainMinimax<>(nim);
    Oracle<Nim.Heaps> oracle = board -> minimax.of(board).value();
    Rules<Nim.Heaps, Nim.Take> rules =
        Rehooked.plain(nim).withSums().withOracle(() -> Optional.of(oracle));
    Nim.Heaps board = nim.initialBoard();
    PlainMinimax.Truth truth = minimax.of(board);
    for (Player player : Player.values()) {
      for (int plies = 1; plies <= 9; plies++) {
        Question<Nim.Heaps> question = new Question<>(board, player, plies);
        boolean wins =
            (truth.value() == Value.WIN) == (player == board.toMove()) && truth.plies() <= plies;
        call(rules, new Policy(), Limits.NONE)
            .space()
            .methods
            .forEach(
                (name, method) -> {
                  Answer answer = method.attempt(question, Limits.NONE, ProofChecks.unlimited());
                  assertTrue(
                      answer == Answer.of(wins) || answer == Answer.DECLINED,
                      name + " " + question);
                });
      }
    }
  }
}
