package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.DotsAndBoxes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LimitsTest {
  private record Place(int number) implements Board, Move {
    @Override
    public Player toMove() {
      return number % 2 == 0 ? Player.FIRST : Player.SECOND;
    }
  }

  /** A game with one move in each position, which ends at {@code end}. */
  private record Track(IntUnaryOperator next, int end) implements Rules<Place, Place> {
    @Override
    public Place initialBoard() {
      return new Place(0);
    }

    @Override
    public List<Place> legalMoves(Place board) {
      return board.number == end ? List.of() : List.of(new Place(next.applyAsInt(board.number)));
    }

    @Override
    public Place apply(Place board, Place move) {
      return move;
    }

    @Override
    public Optional<Outcome> outcome(Place board) {
      return board.number == end ? Optional.of(Outcome.FIRST_WINS) : Optional.empty();
    }

    Solution<Place> solve() {
      return Solver.of(this).solve(initialBoard());
    }
  }

  private final DotsAndBoxes huge = new DotsAndBoxes(3, 4);

  @Test
  void aRepeatedPositionIsReported() {
    String message =
        assertThrows(EndlessGameException.class, new Track(n -> (n + 1) % 6, -1)::solve)
            .getMessage();
    assertTrue(message.contains("repeats the position Place[number=0]"), message);
  }

  @Test
  void aGameMayRunToTheLimitButNoFurther() {
    assertEquals(OptionalInt.of(1000), new Track(n -> n + 1, 1000).solve().plies());
    String message =
        assertThrows(EndlessGameException.class, new Track(n -> n + 1, 1001)::solve).getMessage();
    assertTrue(message.contains("1000 plies"), message);
  }

  @Test
  void aNodeLimitHoldsAndRepeats() {
    Supplier<Solution<DotsAndBoxes.Edge>> solve =
        () -> Solver.builder(huge).nodeLimit(5000).build().solve(huge.initialBoard());
    Solution<DotsAndBoxes.Edge> solution = solve.get();
    assertEquals(Value.UNKNOWN, solution.value());
    assertEquals(OptionalInt.empty(), solution.plies());
    assertTrue(solution.nodes() <= 5000, solution.nodes() + " nodes");
    assertEquals(solution.bestMove().orElseThrow(), solve.get().bestMove().orElseThrow());
  }

  @Test
  void aTimeLimitGivesAMoveButNoProof() {
    Analysis<DotsAndBoxes.Edge> analysis =
        Solver.builder(huge).timeLimit(Duration.ofMillis(50)).build().analyze(huge.initialBoard());
    assertEquals(Value.UNKNOWN, analysis.solution().value());
    assertTrue(analysis.solution().bestMove().isPresent());
    assertEquals(31, analysis.moves().size());
  }

  @Test
  void theListenerHearsOfProgressAndAnInterruptEndsTheSearch() {
    List<Progress> heard = new ArrayList<>();
    Consumer<Progress> listener =
        progress -> {
          heard.add(progress);
          Thread.currentThread().interrupt();
        };
    Solution<DotsAndBoxes.Edge> solution =
        Solver.builder(huge).onProgress(listener).build().solve(huge.initialBoard());
    assertTrue(Thread.interrupted());
    assertEquals(Value.UNKNOWN, solution.value());
    assertTrue(solution.bestMove().isPresent());
    assertEquals(heard.get(0).nodes(), solution.nodes());
  }

  @Test
  void limitsMustMakeSense() {
    assertThrows(
        IllegalArgumentException.class, () -> Solver.builder(huge).timeLimit(Duration.ZERO));
    assertThrows(IllegalArgumentException.class, () -> Solver.builder(huge).nodeLimit(0));
    assertThrows(IllegalArgumentException.class, () -> Solver.builder(huge).threads(0));
    assertThrows(IllegalArgumentException.class, () -> Solver.builder(huge).memoryLimit(-1));
  }
}
