package dev.noughts.variants.teaching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.testing.RandomPlay;
import dev.noughts.variants.Cell;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the hints say of Connect Four and Gomoku holds in random positions. */
class LineClaimsTest {
  private static final ConnectFour FOUR = ConnectFour.of(6, 7);
  private static final Pattern WAITING =
      Pattern.compile("an (odd|even) threat in column (\\d) \\(height (\\d)\\)");

  /** The claims that were met, so that a change of wording cannot leave nothing checked. */
  private final Set<String> met = new HashSet<>();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWinThatIsNamedInGomokuIsProved(boolean exact) {
    Gomoku rules = exact ? Gomoku.ofSize(7).exact() : Gomoku.ofSize(7);
    Solver<TicTacToe.Position, Cell> solver =
        Solver.builder(rules).withoutDistance().threads(1).memoryLimit(1 << 22).build();
    List<String> claims = List.of("an open four", "a double four", "a four-three", "by fours");
    for (int seed = 0; seed < 40; seed++) {
      TicTacToe.Position board = RandomPlay.until(rules, 24 + seed % 8, seed);
      String summary = rules.explain(board).map(Explanation::summary).orElse("");
      if (summary.startsWith(" can ", 1)) {
        assertEquals(Value.WIN, solver.solve(board).value(), board + " " + summary);
      }
      for (Cell move : rules.legalMoves(board)) {
        String said = rules.explainMove(board, move).orElse("");
        TicTacToe.Position next = rules.apply(board, move);
        if (said.startsWith("lets ")) {
          assertEquals(Value.WIN, solver.solve(next).value(), next + " " + said);
        }
        for (String claim : claims) {
          if (said.contains("makes " + claim) || said.contains("wins " + claim)) {
            met.add(claim);
            assertEquals(Value.LOSS, solver.solve(next).value(), next + " " + said);
          }
        }
      }
    }
    assertEquals(Set.copyOf(claims), met);
  }

  @Test
  void aDoubleThreatIsNamedJustWhenItWinsInThree() {
    for (ConnectFour.Position board : connectFourPositions()) {
      for (ConnectFour.Drop move : FOUR.legalMoves(board)) {
        ConnectFour.Position next = FOUR.apply(board, move);
        String said = FOUR.explainMove(board, move).orElse("");
        boolean lostInTwo =
            FOUR.outcome(next).isEmpty()
                && FOUR.legalMoves(next).stream()
                    .allMatch(reply -> canWin(FOUR, FOUR.apply(next, reply)));
        assertEquals(lostInTwo, said.contains("makes a double threat"), next + " " + said);
        if (lostInTwo) {
          met.add(said.contains("one above the other") ? "stacked" : "apart");
        }
      }
    }
    assertEquals(Set.of("stacked", "apart"), met);
  }

  @Test
  void aWaitingThreatIsWhereItIsSaidToBe() {
    for (ConnectFour.Position board : connectFourPositions()) {
      for (ConnectFour.Drop move : FOUR.legalMoves(board)) {
        ConnectFour.Position next = FOUR.apply(board, move);
        String said = FOUR.explainMove(board, move).orElse("");
        for (MatchResult threat : WAITING.matcher(said).results().toList()) {
          int column = Integer.parseInt(threat.group(2));
          int height = Integer.parseInt(threat.group(3));
          met.add(threat.group(1));
          assertEquals(height % 2 == 1 ? "odd" : "even", threat.group(1));
          assertEquals(Optional.empty(), next.owner(Cell.of(8 - height, column)), said);
          assertTrue(completesFour(next, board.toMove(), 7 - height, column), next + " " + said);
        }
      }
    }
    assertEquals(Set.of("odd", "even"), met);
  }

  private static List<ConnectFour.Position> connectFourPositions() {
    return IntStream.range(0, 120)
        .mapToObj(seed -> RandomPlay.after(FOUR, 10 + seed % 12, seed))
        .filter(board -> !canWin(FOUR, board))
        .toList();
  }

  private static <B extends Board, M extends Move> boolean canWin(
      NotatedRules<B, M> rules, B board) {
    return rules.legalMoves(board).stream()
        .flatMap(move -> rules.outcome(rules.apply(board, move)).stream())
        .anyMatch(outcome -> outcome.valueFor(board.toMove()) == Value.WIN);
  }

  private static boolean completesFour(ConnectFour.Position board, Player side, int y, int x) {
    return List.of(List.of(0, 1), List.of(1, 0), List.of(1, 1), List.of(1, -1)).stream()
        .anyMatch(
            step ->
                run(board, side, y, x, step.get(0), step.get(1))
                        + run(board, side, y, x, -step.get(0), -step.get(1))
                    >= 3);
  }

  private static int run(ConnectFour.Position board, Player side, int y, int x, int dy, int dx) {
    int row = y + dy;
    int column = x + dx;
    boolean onBoard = 1 <= row && row <= 6 && 1 <= column && column <= 7;
    return onBoard && board.owner(Cell.of(row, column)).equals(Optional.of(side))
        ? 1 + run(board, side, row, column, dy, dx)
        : 0;
  }
}
