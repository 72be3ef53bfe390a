package dev.noughts.variants.teaching;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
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
import dev.noughts.variants.lines.CellSet;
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
      gomoku | h8a1g8a3f8      | e8 | X has an open three, and threatens to make an open four at e8 or i8. | blocks X's open three
      gomoku | h8a1g8a3        | e8 | ''                                     | makes an open three, which threatens to make an open four at f8
      gomoku | h8i8g8a3f8a5    | e8 | ''                                     | makes a four, which threatens five at d8
      gomoku | b8a1d8a3f8a6h8o1 | e8 | X can make a double four at e8.       | makes a double four, which threatens five at c8 and g8
      gomoku | h8i8h7h9g10i9f9i6i7j7g9j6f10e11e10 | k6 | O can make a four-three at k6. | makes a four-three: after the block at l5, O can make an open four at h6 or l6
      gomoku | h8i9i8j8h10h9j9k10g9f10f8i11e7d6e8g8e9e6f7j11g7 | i10 | O can win by fours: i10, i12, h13. | makes a four, and wins by fours: next i12, h13
      exact  | a8a1b8a3c8a5e8c1f8 | o1 | ''                                  | ''
      gomoku | a8a1b8a3c8a5e8c1f8 | d8 | X has a four, and threatens five at d8. | blocks X's four
      gomoku | h8i8g8a3f8a5e8a7 | o1 | X can make five at d8.           | misses five at d8
      four   | 121212          | g  | X can complete four in column 1.       | lets O complete four in column 2
      four   | 121213          | g  | X can complete four in column 1.       | misses four in column 1
      four   | 44556           | g  | X has a double threat in column 3 and column 7. | blocks one threat
      four   | 1213273         | d  | O must not play under X's threat in column 4. | lets X complete four in column 4
      four   | 635464536655    | d  | X can make a double threat in column 4. | makes a double threat, one above the other, in column 3
      four   | 63324534335454445535277112 | f | X has an odd threat in column 6 (height 3). | gives up its waiting threat in column 6
      mirror | X.../..../..../.... | c2 | The mirror strategy wins: answer 1,1 on its partner square, 2,3 | leaves every mark paired
      mirror | X.../..X./..../.... | a2 | Every mark is paired               | leaves 13 safe squares
      2x3    | X../...         | c1 | Whoever is left with no safe square must kill a board. There are 2. | leaves 0 safe squares
      boards | XX./.../...+.../.X./... | 1c1 | To win, kill board 1 and leave a lone centre | kills board 1 and leaves a lone centre
      boards | X../..X/...+.../.X./... | 2a1 | To win, make the triangle on board 1 | wins too, but 1,3,2 is simpler: it makes the triangle
      boards | X../.../...+XXX/.../... | 1c3 | To win, answer across the centre | answers across the centre and leaves each mark on board 1 opposite another
      boards | X../.../...+.X./.X./... | 2a3 | To win, play a knight's move | plays a knight's move and leaves the centre and a knight's pair on board 2 (board 1 is as good as dead)
      boards | XXX/.../...+X../..X/.X. | 2c3 | To win, take the corner facing | takes the corner facing the triangle and leaves just one safe move each
      boards | .../.../...+.../.../... | 1a1 | The side to move loses: it faces two empty boards. | lets the other side take the centre of board 2
      boards | XX./..X/...+.../.../... | 1a3 | d * c = ad: a win             | turns board 1 into b and leaves bc, a loss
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
              PublishedQuotient.isLoss(productOf(board)),
              board::toString);
        }
      }
    }
  }

  /** Returns the boards of the table, and the empty one, which it leaves to the text. */
  private static List<String> boardsOf(String table) {
    List<String> boards = new ArrayList<>(List.of(".../.../..."));
    for (List<String> rows : Lists.partition(table.lines().map(String::strip).toList(), 5)) {
      for (int x : IntStream.iterate(0, it -> it < rows.get(0).length(), it -> it + 5).toArray()) {
        boards.add(
            rows.stream().limit(3).map(row -> row.substring(x, x + 3)).collect(joining("/")));
      }
    }
    return boards;
  }

  private static String productOf(Notakto.Position position) {
    return Splitter.on('+')
        .splitToStream(position.toString().replace("/", ""))
        .map(board -> CellSet.of(board.length(), cell -> board.charAt(cell) == 'X'))
        .map(PublishedQuotient::elementOf)
        .reduce(PublishedQuotient::times)
        .orElseThrow();
  }
}
