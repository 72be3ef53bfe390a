package dev.noughts.cli.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class GridTextTest {
  private static final String SENT_TO_7 =
      " --position X../OOO/O.X+.XO/.OO/O.X+X../..O/XXX+OO./.XO/.O.+XO./X.O/X..+.XX/XXX/..."
          + "+O../X.X/XXO+.X./.OO/..O+.XO/.O./OX.@7";

  private static String threePanels(OptionalInt perRow) {
    List<Grid.Square<Move>> squares = List.of(new Grid.Square<>('X', Optional.empty(), false));
    Grid.Panel<Move> dead = new Grid.Panel<>(squares, true);
    Grid<Move> grid = new Grid<>(1, 1, List.of(new Grid.Panel<>(squares, false), dead, dead));
    Picture<Move> picture =
        new Picture<>(
            grid, GridStyle.MARKS, new Grid.Labels() {}, perRow, List.of("a", "", "c"), false);
    return String.join("\n", GridText.draw(picture, square -> "" + square.mark())) + "\n";
  }

  @Test
  void aCaptionStandsUnderItsPanelInPlaceOfTheWordDead() {
    assertEquals(
        "Board 1\n  1\n1 X\na\nBoard 2 dead\n  1\n1 X\nBoard 3\n  1\n1 X\nc\n",
        threePanels(OptionalInt.empty()));
  }

  @Test
  void theLastRowOfALargeBoardMayBeShort() {
    assertEquals(
        """
        ---- Board 1 ------+--- Board 2 dead --
                 1         |          1
               1 X         |        1 X
                a          |
        ---- Board 3 -----
                 1
               1 X
                c
        """,
        threePanels(OptionalInt.of(2)));
  }

  @Test
  void theAnalysisOfUltimateFitsAWindow() {
    String out =
        Run.of("analyze ultimate" + SENT_TO_7)
            .assertSucceeds("\n 1  O L2 L2   |", "\n^ play here ^ |               |     O won\n")
            .out();
    assertTrue(out.lines().count() < 24 && out.lines().allMatch(it -> it.length() < 80), out);
  }

  @Test
  void theStepsDialogueAsksAgainForABoardOutOfPlay() {
    Run.of("play ultimate --ui steps --second human" + SENT_TO_7, "8\n7\n2\n2\nquit\n")
        .assertSucceeds("Board: 8\nPlayer 2, Board: 7\nPlayer 2, Row: 2");
  }
}
