package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableMultiset;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.Maze;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.Rehooked;
import example.games.Draughts;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Players and solvers that know where a game has been. */
class HistoryTest {
  /** A game's position together with how often each position has appeared. */
  private record Past(Maze.Spot spot, ImmutableMultiset<Maze.Spot> seen) implements Board {
    @Override
    public Player toMove() {
      return spot.toMove();
    }

    Past after(Maze.Spot next) {
      return new Past(next, ImmutableMultiset.<Maze.Spot>builder().addAll(seen).add(next).build());
    }
  }

  /** The maze under the rule of the third appearance, as a game that cannot repeat. */
  private record WithPast(Maze maze, Past initialBoard) implements Rules<Past, Maze.Door> {
    @Override
    public List<Maze.Door> legalMoves(Past board) {
      return outcome(board).isPresent() ? List.of() : maze.legalMoves(board.spot);
    }

    @Override
    public Past apply(Past board, Maze.Door move) {
      return board.after(maze.apply(board.spot, move));
    }

    @Override
    public Optional<Outcome> outcome(Past board) {
      return board.seen.count(board.spot) == 3
          ? Optional.of(Outcome.DRAW)
          : maze.outcome(board.spot);
    }
  }

  @Tag("slow")
  @Property(seed = "1", tries = 150)
  void valuesAndMovesAreRightUnderTheRuleOfTheThirdAppearance(@ForAll long seed) {
    Maze maze = new Maze(4, seed);
    Solver<Maze.Spot, Maze.Door> solver = Solver.of(maze);
    Strategy<Maze.Spot, Maze.Door> best = Level.BEST.strategy(solver, seed);
    Past past = new Past(maze.initialBoard(), ImmutableMultiset.of(maze.initialBoard()));
    PlainMinimax<Past, Maze.Door> minimax = new PlainMinimax<>(new WithPast(maze, past));
    Random random = new Random(seed);
    for (Game<Maze.Spot, Maze.Door> game = Game.start(maze); game.outcome().isEmpty(); ) {
      Value value = minimax.of(past).value();
      assertEquals(value, solver.withHistory(game).solve(game.board()).value());
      assertEquals(value, minimax.of(past, best.chooseInGame(game)).value());
      for (var move : solver.withHistory(game).analyze(game.board()).moves().entrySet()) {
        assertEquals(minimax.of(past, move.getKey()).value(), move.getValue().value());
      }
      List<Maze.Door> doors = maze.legalMoves(game.board());
      game = game.play(doors.get(random.nextInt(doors.size())));
      past = past.after(game.board());
    }
  }

  /** Both sides have moved a king there and back, so that moving it again repeats a position. */
  private static boolean repeats(String position, boolean estimate) {
    Draughts draughts = new Draughts();
    Rules<Draughts.Pieces, Draughts.Path> rules = estimate ? draughts : Rehooked.plain(draughts);
    Game<Draughts.Pieces, Draughts.Path> game = Game.start(rules, draughts.parseBoard(position));
    for (String move : List.of("1-5", "32-28", "5-1", "28-32")) {
      game = game.play(draughts.parseMove(game.board(), move));
    }
    var solver = Solver.builder(rules).nodeLimit(30_000).threads(1).build();
    return Level.BEST.strategy(solver, 1).chooseInGame(game).toString().equals("1-5");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aGuessSeeksARepetitionWhenBehindAndAvoidsItWhenAhead(boolean estimate) {
    assertTrue(repeats("B:WK32,K29,K30,K31,K25,K26,K27:BK1,K3,K4", estimate));
    assertFalse(repeats("B:WK32,K29,K30:BK1,K2,K3,K4,K6,K7,K8", estimate));
  }
}
