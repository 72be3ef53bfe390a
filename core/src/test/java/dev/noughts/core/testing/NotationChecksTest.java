package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;

import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Step;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** The kit catches a faulty notation or grid. */
class NotationChecksTest {
  @Test
  void notationReadsBack() {
    assertCaught(
        "The position",
        new Countdown() {
          @Override
          public Count parseBoard(String text) {
            return initialBoard();
          }
        });
    assertCaught(
        "The move",
        new Countdown() {
          @Override
          public String formatMove(Step move) {
            return "go";
          }
        });
    assertCaught(
        "one line without #",
        new Countdown() {
          @Override
          public String formatMove(Step move) {
            return "#" + move.size();
          }
        });
    assertCaught(
        "The grid offers",
        new Countdown() {
          @Override
          public Optional<Grid<Step>> grid(Count board) {
            return Optional.of(
                Grid.of(1, 1, List.of(new Grid.Square<>('.', Optional.of(new Step(2)), false))));
          }
        });
    assertCaught(
        "The game threw java.lang.NumberFormatException",
        new Countdown() {
          @Override
          public String formatBoard(Count board) {
            return "ten";
          }
        });
  }

  private static Countdown drawn(int panelsPerRow, String... captions) {
    return drawn(GridStyle.MARKS, OptionalInt.of(panelsPerRow), captions);
  }

  private static Countdown drawn(GridStyle style, OptionalInt panelsPerRow, String... captions) {
    return new Countdown() {
      @Override
      public GridStyle gridStyle() {
        return style;
      }

      @Override
      public Optional<Grid<Step>> grid(Count board) {
        return Optional.of(Grid.of(1, 1, List.of(new Grid.Square<>('.', Optional.empty(), false))));
      }

      @Override
      public OptionalInt gridPanelsPerRow() {
        return panelsPerRow;
      }

      @Override
      public List<String> gridCaptions(Count board) {
        return List.of(captions);
      }
    };
  }

  @Test
  void panelsHaveAPlaceAndOneCaptionEach() {
    Conformance.check(drawn(1, "fine"));
    assertCaught("cannot hold 0 panels", drawn(0));
    assertCaught("one for each panel", drawn(1, "one", "two"));
    assertCaught("one line of printable", drawn(1, "one\ntwo"));
  }

  @Test
  void theGridSuitsItsStyle() {
    Conformance.check(drawn(GridStyle.NESTED_BOARDS, OptionalInt.of(1)));
    assertCaught("needs gridPanelsPerRow", drawn(GridStyle.NESTED_BOARDS, OptionalInt.empty()));
    assertCaught("needs two rows of panels", drawn(GridStyle.PITS, OptionalInt.of(1), "4"));
  }
}
