package dev.noughts.core.testing;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Player;
import dev.noughts.testing.Maze;
import dev.noughts.testing.PlainMinimax;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The kit's own evidence is sound: it agrees with plain minimax on random game graphs. */
class BoundedSearchTest {
  @Property(seed = "1", tries = 100)
  void whatTheKitProvesIsTrue(@ForAll long seed) {
    Maze maze = new Maze(20, seed);
    PlainMinimax<Maze.Spot, Maze.Door> plain = new PlainMinimax<>(maze);
    Minimax<Maze.Spot, Maze.Door> minimax = new Minimax<>(maze);
    BoundedSearch<Maze.Spot, Maze.Door> search = new BoundedSearch<>(maze, new Minimax<>(maze));
    Random random = new Random(seed);
    Line<Maze.Spot, Maze.Door> line = Line.start(maze);
    while (!line.isOver() && line.length() < 20) {
      Maze.Spot spot = line.board();
      ScoreRange exact = requireNonNull(minimax.solve(spot)).score();
      assertTrue(exact.overlaps(ScoreRange.of(plain.of(spot).value(), spot.toMove())));
      assertTrue(exact.overlaps(search.prove(spot, 5, new StepBudget(random.nextInt(30)))));
      ScoreRange proved = search.prove(spot, 3, new StepBudget(1_000));
      for (Player player : Player.values()) {
        assertEquals(exact.wins(player, 3), proved.wins(player, 3));
      }
      for (Line<Maze.Spot, Maze.Door> earlier : search.extendWin(line, new StepBudget(100))) {
        ScoreRange truth = requireNonNull(minimax.solve(earlier.board())).score();
        assertTrue(truth.overlaps(search.known(earlier.board())));
      }
      line = line.children().get(random.nextInt(line.legalMoves().size()));
    }
  }
}
