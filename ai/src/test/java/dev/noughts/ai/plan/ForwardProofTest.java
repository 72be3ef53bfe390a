package dev.noughts.ai.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.common.base.Ticker;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Proof;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.Maze;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.Rehooked;
import example.games.Draughts;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Proofs in games that repeat, without a listing of their positions. */
class ForwardProofTest {
  private static final Draughts DRAUGHTS = new Draughts();

  private static final Policy NEVER_LISTS =
      new Policy() {
        @Override
        public List<Step> steps(Purpose purpose, boolean repeats, Meter meter) {
          return super.steps(purpose, false, meter);
        }
      };

  private static <B extends Board, M extends Move, T> T call(
      Knowledge<B, M> knowledge, long nodes, Function<Call<B, M>, T> work) {
    Meter meter = new Meter(new Limits(Limits.NONE, nodes, 1), Ticker.systemTicker(), it -> {});
    return knowledge.inWorkspace(space -> work.apply(new Call<>(space, meter, Options.usual())));
  }

  /** One solver serves several starts, so a value that depended on its path would show. */
  @Property(seed = "1", tries = 60)
  void winsAndLossesAgreeWithTheFixedPoint(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int rooms, @ForAll boolean plain) {
    Maze maze = new Maze(rooms, seed);
    Rules<Maze.Spot, Maze.Door> rules = plain ? Rehooked.plain(maze) : maze;
    PlainMinimax<Maze.Spot, Maze.Door> minimax = new PlainMinimax<>(maze);
    var knowledge = new Knowledge<>(rules, new Memory(Tenant.SHARED_BYTES), true, NEVER_LISTS);
    for (int room : new Random(seed).ints(4, 0, rooms).toArray()) {
      Maze.Spot spot = new Maze.Spot(room, Player.SECOND);
      PlainMinimax.Truth truth = minimax.of(spot);
      if (truth.value() == Value.DRAW) {
        assertFalse(call(knowledge, 2000, it -> it.solve(spot)).isDecisive());
        continue;
      }
      Finding<Maze.Door> found = call(knowledge, 1_000_000, it -> it.solve(spot));
      assertEquals(truth, new PlainMinimax.Truth(found.value(), found.plies().orElseThrow()));
      assertEquals(truth.plies(), found.line().size());
      Proof<Maze.Spot, Maze.Door> proof = call(knowledge, 1_000_000, it -> it.prove(spot, 1000));
      assertEquals(truth.value(), proof.value());
      assertEquals(Optional.empty(), proof.firstGap());
    }
  }

  @Test
  void aDrawThatForwardSearchHasStoredStillGetsItsCertificate() {
    Maze maze =
        new Maze(1, 0) {
          @Override
          public List<Door> legalMoves(Spot board) {
            return board.room() == 12 ? List.of() : List.of(new Door(board.room() + 1, false));
          }

          @Override
          public Optional<Outcome> outcome(Spot board) {
            return Optional.of(Outcome.DRAW).filter(unused -> board.room() == 12);
          }
        };
    Solver<Maze.Spot, Maze.Door> solver = Solver.of(maze);
    for (int room : new int[] {0, 11, 0}) {
      assertEquals(
          Optional.empty(), solver.prove(new Maze.Spot(room, Player.FIRST), 100).firstGap());
    }
  }

  @Test
  void aShortWinAtDraughtsIsProvedWithItsDistanceAndACertificate() {
    // Far too many positions can follow from this one to list them.
    Draughts.Pieces board = DRAUGHTS.parseBoard("B:W22,23:B9,10,14,K1,K4");
    Solver<Draughts.Pieces, Draughts.Path> solver =
        Solver.builder(DRAUGHTS).nodeLimit(2_000_000).build();
    Solution<Draughts.Path> solution = solver.solve(board);
    assertEquals(Value.WIN, solution.value());
    assertEquals(solution.line().size(), solution.plies().orElseThrow());
    assertEquals(Optional.empty(), solver.prove(board, 100_000).firstGap());
  }

  @Test
  void aListingWithNoChanceIsNotBegun() {
    var knowledge = new Knowledge<>(DRAUGHTS, new Memory(Tenant.SHARED_BYTES), true, new Policy());
    Ledger ledger =
        call(
            knowledge,
            20_000,
            it -> {
              it.solve(DRAUGHTS.initialBoard());
              return it.ledger();
            });
    assertEquals(0, ledger.entries().get(Method.RETROGRADE).nodes());
  }
}
