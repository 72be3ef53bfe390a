package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.noughts.ai.Solver;
import dev.noughts.core.Move;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineGameTest {
  private record Point(int number) implements Move {}

  private static LineGame<Point> game(int cells, List<List<Integer>> lines) {
    return LineGame.of(
        IntStream.range(0, cells).mapToObj(Point::new).toList(),
        Lists.transform(lines, line -> Lists.transform(line, Point::new)));
  }

  private static List<List<Integer>> linesOf(Box box) {
    return Stream.of(box.lines().lines).map(Ints::asList).toList();
  }

  /** Lines of all lengths, nested and crossing in ways that no rectangle has. */
  @Property(seed = "1", tries = 100)
  void anyLinesAgreeWithMinimax(@ForAll long seed) {
    Random random = new Random(seed);
    int cells = 5 + random.nextInt(5);
    LineGame<Point> rules =
        game(
            cells,
            Stream.generate(
                    () -> random.ints(3 + random.nextInt(4), 0, cells).distinct().boxed().toList())
                .limit(1 + random.nextInt(9))
                .toList());
    SolverChecks.assertAgrees(rules, Solver.of(rules), rules.initialBoard());
    Conformance.check(rules, seed, 1);
  }

  /** With so many short lines, one mark often decides whether the attacker wins. */
  @Property(seed = "2", tries = 80)
  void aPairingAfterTheDefendersMarkDeniesNoWin(@ForAll long seed) {
    Random random = new Random(seed);
    LineGame<Point> rules =
        game(
            9,
            Stream.generate(() -> random.ints(0, 9).distinct().limit(3).boxed().toList())
                .limit(6 + random.nextInt(6))
                .toList());
    PlainMinimax<LineGame.Position<Point>, Point> minimax = new PlainMinimax<>(rules);
    Cursor<LineGame.Position<Point>, Point> cursor = rules.newCursor().orElseThrow();
    for (Point opening : rules.legalMoves(rules.initialBoard())) {
      LineGame.Position<Point> board = rules.apply(rules.initialBoard(), opening);
      cursor.moveTo(board);
      boolean denied = cursor.canForceWin(Player.FIRST, Cursor.UNLIMITED) == Verdict.NO;
      boolean wins = minimax.of(board).value() == Value.LOSS;
      assertFalse(denied && wins, board.toString());
      Statistics.collect(denied ? "denied" : wins ? "wins" : "open");
    }
    Statistics.coverage(
        checker -> {
          checker.check("denied").percentage(share -> share > 10);
          checker.check("wins").percentage(share -> share > 10);
        });
  }

  @Test
  void aListOfLinesGetsWhatTicTacToeHas() {
    LineGame<Point> rules = game(25, linesOf(Box.rectangle(5, 5, 4)));
    assertEquals(
        Value.DRAW,
        Solver.builder(rules).nodeLimit(10_000).build().solve(rules.initialBoard()).value());
  }

  /** Too many cells and lines for one word, and too high a potential for it alone. */
  @Test
  void pairingAndDominationWorkOnLargeBoards() {
    List<List<Integer>> lines =
        IntStream.range(0, 70)
            .mapToObj(i -> IntStream.range(6 * i, 6 * i + 6).boxed().toList())
            .toList();
    LineGame<Point> rules = game(420, lines);
    Cursor<LineGame.Position<Point>, Point> cursor = rules.newCursor().orElseThrow();
    cursor.moveTo(rules.initialBoard());
    assertEquals(Verdict.NO, cursor.canForceWin(Player.FIRST, Cursor.UNLIMITED));
    MoveList moves = new MoveList();
    assertTrue(cursor.relevantMoves(Player.FIRST, Cursor.UNLIMITED, moves));
    assertEquals(70, moves.size());
  }

  /** Qubic's 192 are Silver's (1967). */
  @ParameterizedTest
  @CsvSource({"1,3,3,8", "1,4,4,32", "1,6,6,192", "1,6,4,8", "3,3,3,48", "4,4,4,192"})
  void theSymmetriesAreFound(int layers, int size, int line, int count) {
    LineSet lines = new Box(layers, size, size, line, Box.Kind.PLAIN).lines();
    assertEquals(count, lines.symmetries().count());
    for (int[] cells : lines.lines) {
      CellSet made = CellSet.of(lines.cells, cell -> Ints.contains(cells, cell));
      for (int s = 0; s < count; s++) {
        assertEquals(1, lines.linesIn(lines.symmetries().image(s, made)).size());
      }
    }
  }

  @Test
  void positionsReadAsPeopleTypeThemAndBelongToEqualGames() {
    List<List<Integer>> lines = linesOf(Box.rectangle(2, 2, 2));
    LineGame.Position<Point> board = game(4, lines).parseBoard(" x* / .o ");
    assertEquals("X..O", game(4, lines).formatBoard(board));
    assertEquals(Optional.of(Player.SECOND), board.owner(new Point(3)));
    assertThrows(IllegalArgumentException.class, () -> game(5, lines).outcome(board));
    assertThrows(NotationException.class, () -> game(4, lines).parseBoard("X.."));
  }

  @Test
  void badListsAreRefusedWithTheCause() {
    Map.of(
            "which is no cell", List.of(List.of(0, 7)),
            "twice", List.of(List.of(0, 0)),
            "1 to 20 cells, not 0", List.of(List.<Integer>of()),
            "1 to 10000 lines, not 0", List.<List<Integer>>of())
        .forEach(
            (cause, lines) -> {
              String message =
                  assertThrows(IllegalArgumentException.class, () -> game(3, lines)).getMessage();
              assertTrue(message.contains(cause), message);
            });
  }
}
