package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;

import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Pile;
import dev.noughts.testing.Maze;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** In a small game, the kit catches a canonical form, oracle or sum that minimax refutes. */
class HooksAgainstMinimaxTest {
  @Test
  void hooksAreCheckedWherePositionsMayRepeat() {
    assertCaught(
        "The canonical form",
        new Maze(20, 1) {
          @Override
          public Spot canonical(Spot board) {
            int moves = legalMoves(board).size();
            return IntStream.range(0, 20)
                .mapToObj(room -> new Spot(room, Player.FIRST))
                .filter(other -> legalMoves(other).size() == moves)
                .findFirst()
                .orElseThrow();
          }
        });
  }

  @Test
  void theCanonicalFormIsTheSameGame() {
    assertCaught(
        "another value or distance",
        new Countdown() {
          @Override
          public Count canonical(Count board) {
            return new Count(Math.min(board.left(), 5), Player.FIRST);
          }
        });
    assertCaught(
        "another number of moves",
        new Countdown() {
          @Override
          public Count canonical(Count board) {
            return new Count(0, Player.FIRST);
          }
        });
    assertCaught(
        "not its own canonical form",
        new Countdown() {
          @Override
          public Count canonical(Count board) {
            return new Count(board.left(), board.toMove().opponent());
          }
        });
  }

  @Test
  void oraclesAndSumsAgreeWithMinimax() {
    assertCaught(
        "The oracle says",
        new Countdown() {
          @Override
          public Optional<Oracle<Count>> newOracle() {
            return Optional.of(board -> Value.WIN);
          }
        });
    assertCaught(
        "The sum of the parts",
        new Countdown() {
          @Override
          public Optional<Sum> asSum(Count board) {
            return Optional.of(new Sum(List.of(new Pile(board.left())), true));
          }
        });
  }
}
