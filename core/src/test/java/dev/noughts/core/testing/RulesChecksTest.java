package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Step;
import dev.noughts.testing.Maze;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.Rehooked;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The kit catches a game whose four required methods are faulty. */
class RulesChecksTest {
  @Test
  void movesAreEmptyExactlyAtTheEnd() {
    assertCaught(
        "empty exactly when",
        new Countdown() {
          @Override
          public List<Step> legalMoves(Count board) {
            return List.of(new Step(1));
          }
        });
    assertCaught(
        "empty exactly when",
        new Countdown() {
          @Override
          public Optional<Outcome> outcome(Count board) {
            return Optional.empty();
          }
        });
  }

  @Test
  void movesAreListedOnceAndIllegalOnesRefused() {
    assertCaught(
        "listed twice",
        new Countdown() {
          @Override
          public List<Step> legalMoves(Count board) {
            return List.of(new Step(1), new Step(1));
          }
        });
    assertCaught(
        "must throw IllegalMoveException",
        new Countdown() {
          @Override
          public Count apply(Count board, Step move) {
            return new Count(Math.max(0, board.left() - move.size()), board.toMove().opponent());
          }
        });
  }

  /** A one-move game whose boards and moves a test supplies. */
  private static <B extends Board, M extends Move> Rules<B, M> oneMove(
      B start, Supplier<M> move, UnaryOperator<B> apply) {
    return new Rules<>() {
      @Override
      public B initialBoard() {
        return start;
      }

      @Override
      public List<M> legalMoves(B board) {
        return board.toMove() == Player.FIRST ? List.of(move.get()) : List.of();
      }

      @Override
      public B apply(B board, M unused) {
        return apply.apply(board);
      }

      @Override
      public Optional<Outcome> outcome(B board) {
        return board.toMove() == Player.FIRST ? Optional.empty() : Optional.of(Outcome.DRAW);
      }
    };
  }

  private static class Mutable implements Board, Move {
    Player toMove;

    Mutable(Player toMove) {
      this.toMove = toMove;
    }

    @Override
    public Player toMove() {
      return toMove;
    }
  }

  @SuppressWarnings({"EqualsHashCode", "overrides"}) // The fault under test.
  private static final class Unhashed extends Mutable {
    Unhashed(Player toMove) {
      super(toMove);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Unhashed that && toMove == that.toMove;
    }
  }

  @Test
  void boardsAndMovesAreValues() {
    Supplier<Step> step = () -> new Step(1);
    assertCaught(
        "changed its argument",
        oneMove(
            new Mutable(Player.FIRST),
            step,
            board -> {
              board.toMove = Player.SECOND;
              return board;
            }));
    assertCaught(
        "Boards must be equal",
        oneMove(new Mutable(Player.FIRST), step, board -> new Mutable(Player.SECOND)));
    assertCaught(
        "Equal boards must hash",
        oneMove(new Unhashed(Player.FIRST), step, board -> new Unhashed(Player.SECOND)));
    Count start = new Count(0, Player.FIRST);
    assertCaught(
        "Moves must be equal", oneMove(start, () -> new Mutable(Player.FIRST), board -> board));
    assertCaught(
        "Equal moves must hash", oneMove(start, () -> new Unhashed(Player.FIRST), board -> board));
  }

  @Test
  void gamesEnd() {
    Count start = new Count(0, Player.FIRST);
    assertCaught("it repeats", oneMove(start, () -> new Step(1), board -> board));
    assertCaught(
        "has not ended",
        oneMove(start, () -> new Step(1), board -> new Count(board.left() + 1, Player.FIRST)));
  }

  @Test
  void aGameThatRepeatsMustSaySo() {
    for (long seed = 0; seed < 30; seed++) {
      Maze maze = new Maze(20, seed);
      PlainMinimax<Maze.Spot, Maze.Door> minimax = new PlainMinimax<>(maze);
      Conformance.check(
          Rehooked.plain(maze).withOracle(() -> Optional.of(spot -> minimax.of(spot).value())),
          0,
          1);
      Conformance.check(maze, 0, 1);
    }
    assertCaught(
        "let mayRepeat() return true",
        new Maze(20, 1) {
          @Override
          public boolean mayRepeat() {
            return false;
          }
        });
  }

  @Test
  void aCycleBesideTheRandomGameIsFound() {
    Countdown passing =
        new Countdown() {
          @Override
          public List<Step> legalMoves(Count board) {
            return board.left() == 10
                ? List.of(new Step(0), new Step(1), new Step(2))
                : super.legalMoves(board);
          }

          @Override
          public Count apply(Count board, Step move) {
            return super.apply(board, legalMoves(board).contains(move) ? move : new Step(99));
          }
        };
    // Only one random game in nine passes twice, so most of these seeds rely on the search.
    for (int seed : IntStream.range(0, 10).toArray()) {
      AssertionError error =
          assertThrows(
              AssertionError.class, () -> Conformance.check(Rehooked.plain(passing), seed, 1));
      assertTrue(String.valueOf(error.getMessage()).contains("let mayRepeat() return true"));
    }
    // Beyond the reach of minimax, the search for transpositions meets it. Each run plays a sample
    // of the moves.
    Transpositions<Count, Step> transpositions = new Transpositions<>(passing, new Random(0));
    Runnable explore =
        () -> transpositions.explore(Line.start(passing), new StepBudget(1_000), line -> {});
    assertThrows(
        AssertionError.class, () -> Collections.nCopies(10, explore).forEach(Runnable::run));
  }
}
