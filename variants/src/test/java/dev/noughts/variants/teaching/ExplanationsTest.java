package dev.noughts.variants.teaching;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.variants.Cell;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.TicTacToe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationsTest {
  private static final Notakto TWO_BOARDS = Notakto.ofSize(3).withBoards(2);
  private static final PlainMinimax<Notakto.Position, Cell> MINIMAX =
      new PlainMinimax<>(TWO_BOARDS);

  private static NotatedRules<?, ?> game(String name) {
    return switch (name) {
      case "3x3" -> TicTacToe.ofSize(3);
      case "misere" -> TicTacToe.ofSize(3).misere();
      case "gomoku" -> Gomoku.ofSize(15);
      case "exact" -> Gomoku.ofSize(15).exact();
      case "four" -> ConnectFour.of(6, 7);
      case "mirror" -> Notakto.ofSize(4);
      case "2x3" -> Notakto.of(2, 3);
      default -> TWO_BOARDS;
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      3x3    | .../.../...     | b2 | ''                                     | ''
      3x3    | X../.O./...     | c3 | ''                                     | threatens to fork at 1,3 or 3,1
      3x3    | XX./OO./...     | c1 | X can complete a line at 1,3.          | completes a line
      3x3    | X../.O./X..     | a2 | X threatens a line at 2,1.             | blocks X's threat and threatens a line at 2,3
      3x3    | X../.O./X..     | c3 | X threatens a line at 2,1.             | lets X complete a line at 2,1
      3x3    | X.X/.O./O.X     | b1 | X has a fork, with threats at 1,2 and  | blocks one threat, but lets X
      3x3    | XO./.X./..O     | a3 | X can fork, with two threats at once   | forks, with threats at 1,3 and 2,1
      misere | XX./OO./...     | c1 | X would complete a line, and lose      | completes a line, which loses
      gomoku | h8a1g8a3f8      | e8 | X threatens to fork at e8 or i8.       | blocks X's fork
      exact  | a8a1b8a3c8a5e8c1f8 | o1 | ''                                  | ''
      gomoku | a8a1b8a3c8a5e8c1f8 | d8 | X threatens a line at d8.           | blocks X's threat
      four   | 44556           | g  | X has a fork, with threats at column 3 | blocks one threat
      four   | 1213273         | d  | ''                                     | lets X complete a line at column 4
      mirror | X.../..../..../.... | c2 | The mirror strategy wins: answer 1,1 on its partner square, 2,3 | leaves every mark paired
      mirror | X.../..X./..../.... | a2 | Every mark is paired               | leaves 13 safe squares
      2x3    | X../...         | c1 | Whoever is left with no safe square must kill a board. There are 2. | leaves 0 safe squares
      boards | XX./.../...+.../.X./... | 1c1 | ad * cc = ad: a win           | kills board 1 and leaves cc, a loss
      boards | XX./..X/...+.../.../... | 2b2 | d * c = ad: a win             | turns board 2 into cc and leaves d, a win
      """)
  void aGameNamesWhatMatters(
      String game, String position, String move, String summary, String effect) {
    assertExplains(game(game), position, move, summary, effect);
  }

  private static <B extends Board, M extends Move> void assertExplains(
      NotatedRules<B, M> rules, String position, String move, String summary, String effect) {
    B board = rules.parseBoard(position);
    assertBegins(summary, rules.explain(board).map(Explanation::summary));
    assertBegins(effect, rules.explainMove(board, rules.parseMove(board, move)));
  }

  private static void assertBegins(String expected, Optional<String> said) {
    assertTrue(
        said.map(it -> !expected.isEmpty() && it.startsWith(expected)).orElse(expected.isEmpty()),
        said.toString());
  }

  @Property(seed = "1", tries = 60)
  void aForkThatIsNamedWinsInThree(@ForAll long seed) {
    TicTacToe rules = TicTacToe.of(3, 4, 3);
    TicTacToe.Position board = RandomPlay.until(rules, 8, seed);
    PlainMinimax<TicTacToe.Position, Cell> minimax = new PlainMinimax<>(rules);
    for (Cell move : rules.legalMoves(board)) {
      TicTacToe.Position next = rules.apply(board, move);
      boolean lostInTwo =
          rules.outcome(next).isEmpty()
              && rules.legalMoves(next).stream()
                  .map(reply -> rules.apply(next, reply))
                  .allMatch(after -> rules.outcome(after).isEmpty() && canEnd(rules, after));
      boolean named = rules.explainMove(board, move).orElse("").contains("forks");
      assertEquals(lostInTwo, named, board + " " + move);
      assertTrue(!named || minimax.of(next).value() == Value.LOSS);
    }
  }

  private static boolean canEnd(TicTacToe rules, TicTacToe.Position board) {
    return rules.legalMoves(board).stream()
        .anyMatch(move -> rules.outcome(rules.apply(board, move)).isPresent());
  }

  @Property(seed = "2", tries = 40)
  void theProductAgreesWithMinimax(@ForAll long seed) {
    Notakto.Position board = RandomPlay.until(TWO_BOARDS, 12, seed);
    assertEquals(MINIMAX.of(board).value() == Value.LOSS, isCalledLost(TWO_BOARDS, board));
  }

  @Test
  void theTableHasEachLiveBoardOnce() {
    Notakto rules = Notakto.ofSize(3);
    List<String> boards = boardsOf(PublishedQuotient.TABLE);
    assertEquals(46, boards.size());
    assertEquals(
        PlainMinimax.reachable(rules, rules.initialBoard()).stream()
            .filter(board -> rules.outcome(board).isEmpty())
            .map(rules::canonical)
            .collect(toSet()),
        boards.stream().map(rules::parseBoard).map(rules::canonical).collect(toSet()));
  }

  /** Two other boards make all 18 elements, so any wrong entry changes the winner of some sum. */
  @Test
  void everyBoardsElementAgreesWithTheSolverAmongOthers() {
    Notakto rules = Notakto.ofSize(3).withBoards(3);
    Solver<Notakto.Position, Cell> solver = Solver.builder(rules).withoutDistance().build();
    List<String> oneOfEachElement =
        List.of(
            "XXX/.../...",
            "X../.../..X",
            "X.X/.../...",
            "XX./.X./...",
            ".../.../...",
            ".../.X./...",
            "XX./..X/...",
            "XX./.../...");
    for (String live : boardsOf(PublishedQuotient.TABLE)) {
      for (int second = 0; second < oneOfEachElement.size(); second++) {
        for (String third : oneOfEachElement.subList(0, second + 1)) {
          Notakto.Position board =
              rules.parseBoard(String.join("+", live, oneOfEachElement.get(second), third));
          assertEquals(
              solver.solve(board).value() == Value.LOSS,
              isCalledLost(rules, board),
              board::toString);
        }
      }
    }
  }

  private static List<String> boardsOf(String table) {
    List<String> boards = new ArrayList<>();
    for (List<String> rows : Lists.partition(table.lines().toList(), 5)) {
      for (int x : IntStream.iterate(0, it -> it < rows.get(0).length(), it -> it + 5).toArray()) {
        boards.add(
            rows.stream().limit(3).map(row -> row.substring(x, x + 3)).collect(joining("/")));
      }
    }
    return boards;
  }

  private static boolean isCalledLost(Notakto rules, Notakto.Position board) {
    return rules.explain(board).orElseThrow().summary().contains("a loss");
  }
}
