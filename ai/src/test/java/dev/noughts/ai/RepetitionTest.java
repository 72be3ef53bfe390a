package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.Maze;
import dev.noughts.testing.Maze.Door;
import dev.noughts.testing.Maze.Spot;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.testing.SolverChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The solver and the players where positions may repeat. */
class RepetitionTest {
  /**
   * Room n has doors to n + 1 and back to n / 2, so all are in reach. Only the last ends the game.
   */
  private static Maze corridor(int last) {
    return new Maze(1, 0) {
      @Override
      public List<Door> legalMoves(Spot board) {
        return board.room() == last
            ? List.of()
            : List.of(new Door(board.room() / 2, true), new Door(board.room() + 1, true));
      }

      @Override
      public Optional<Outcome> outcome(Spot board) {
        return Optional.of(Outcome.winFor(board.toMove())).filter(unused -> board.room() == last);
      }
    };
  }

  @Property(seed = "1", tries = 150)
  void valuesDistancesAndLinesAgreeWithMinimaxInAnyOrder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int rooms, @ForAll boolean plain) {
    Maze maze = new Maze(rooms, seed);
    Rules<Spot, Door> rules = plain ? Rehooked.plain(maze) : maze;
    Solver<Spot, Door> solver = Solver.of(rules);
    Random random = new Random(seed);
    for (int i = 0; i < 3; i++) {
      SolverChecks.assertAgrees(rules, solver, new Spot(random.nextInt(rooms), Player.SECOND));
    }
  }

  @Property(seed = "2", tries = 100)
  void callsThatAreCutShortTellOnlyTheTruthAndGetThereInTheEnd(
      @ForAll long seed, @ForAll @IntRange(min = 10, max = 60) int nodes) {
    Maze maze = new Maze(30, seed);
    PlainMinimax<Spot, Door> minimax = new PlainMinimax<>(maze);
    Solver<Spot, Door> solver = Solver.builder(maze).nodeLimit(nodes).build();
    for (int plies = 0; plies < 5; plies++) {
      Spot spot = RandomPlay.after(maze, plies, seed);
      solver
          .analyze(spot)
          .moves()
          .forEach(
              (door, found) ->
                  assertTrue(
                      found.value() == Value.UNKNOWN
                          || found.value() == minimax.of(spot, door).value()));
    }
    Spot start = maze.initialBoard();
    assertEquals(
        Optional.of(minimax.of(start).value()),
        Stream.generate(() -> solver.solve(start).value())
            .limit(30)
            .filter(value -> value != Value.UNKNOWN)
            .findFirst());
  }

  @Test
  void aWinMayBeOfAnyLengthAndIsPlayedOutEvenWithoutDistances() {
    Maze maze = corridor(1500);
    assertEquals(OptionalInt.of(1500), Solver.of(maze).solve(maze.initialBoard()).plies());
    Strategy<Spot, Door> best =
        Level.BEST.strategy(Solver.builder(maze).withoutDistance().build(), 1);
    assertEquals(new Match.Tally(1, 0, 0), Match.between(maze, best, best).play(1));
  }

  @Test
  @Tag("slow")
  void whereThePositionsDoNotFitTheValueIsUnknownAndEveryLevelPlays() {
    Maze maze = corridor(-1);
    Spot start = maze.initialBoard();
    Solver<Spot, Door> solver = Solver.builder(maze).memoryLimit(50_000).build();
    assertEquals(Value.UNKNOWN, solver.solve(start).value());
    assertEquals(Value.UNKNOWN, solver.analyze(start).solution().value());
    assertEquals(
        "The proof is too large: the positions do not fit in memory",
        assertThrows(LimitException.class, () -> solver.prove(start, 100)).getMessage());
    for (Level level : List.of(Level.RANDOM, Level.of(1), Level.MEDIUM, Level.HARD, Level.BEST)) {
      Door door = level.strategy(solver.withNodeLimit(5000), 1).choose(start);
      assertTrue(maze.legalMoves(start).contains(door));
    }
  }

  @Test
  void aSmallEndgameIsSolvedWhileTheWholeGameIsOutOfReach() {
    Maze endless = corridor(-1);
    Spot trap = new Spot(-2, Player.FIRST);
    Maze maze =
        new Maze(1, 0) {
          @Override
          public List<Door> legalMoves(Spot board) {
            Door in = new Door(trap.room(), true);
            return board.equals(trap) ? List.of(in) : List.of(in, endless.legalMoves(board).get(1));
          }
        };
    Solver<Spot, Door> solver = Solver.builder(maze).nodeLimit(500).build();
    assertEquals(Value.UNKNOWN, solver.solve(maze.initialBoard()).value());
    assertEquals(Value.DRAW, solver.solve(trap).value());
  }

  @Test
  void aMatchTiesAGameAtAPositionsThirdAppearance() {
    Maze maze = corridor(-1);
    Strategy<Spot, Door> idle = spot -> maze.legalMoves(spot).get(0);
    List<Integer> lengths = new ArrayList<>();
    assertEquals(
        new Match.Tally(0, 0, 1),
        Match.between(maze, idle, idle)
            .onGame(result -> lengths.add(result.game().moves().size()))
            .play(1));
    assertEquals(List.of(2), lengths);
  }

  @Test
  void aGameThatDoesNotSaySoIsToldOfTheHook() {
    Maze maze =
        new Maze(1, 0) {
          @Override
          public List<Door> legalMoves(Spot board) {
            return List.of(new Door(board.room() % 2 + 1, true));
          }

          @Override
          public boolean mayRepeat() {
            return false;
          }
        };
    Solver<Spot, Door> solver = Solver.of(maze);
    for (Consumer<Spot> call :
        List.<Consumer<Spot>>of(solver::solve, solver::census, spot -> solver.prove(spot, 9))) {
      String message =
          assertThrows(EndlessGameException.class, () -> call.accept(maze.initialBoard()))
              .getMessage();
      assertTrue(message.contains("room=1") && message.contains("mayRepeat()"), message);
    }
  }
}
