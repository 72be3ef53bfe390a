package dev.noughts.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SummaryTest {
  @About("Take up to {most}; the last stone {misere?loses:wins}. Keep {these}.")
  record LastStone(int most, boolean misere, @About("Passing is allowed.") boolean passes)
      implements CellRules {
    LastStone() {
      this(3, false, false);
    }

    @Override
    public Cells initialBoard() {
      return Cells.empty(1, 3);
    }

    @Override
    public Optional<Outcome> outcome(Cells board) {
      return Optional.of(Outcome.DRAW).filter(unused -> board.isFull());
    }
  }

  private static final Variant GAME = Variant.of(LastStone.class);

  @Test
  void aClassTellsItsRulesUnderTheOptionsThatAreGiven() {
    assertEquals("Take up to 3; the last stone wins. Keep {these}.", GAME.description());
    assertEquals(
        new Variant.Summary(
            "Last Stone",
            "Take up to 5; the last stone loses. Keep {these}. Played with passes (Passing is allowed)."),
        GAME.summary(
            Settings.of(GAME).with("most", "5").with("misere", "true").with("passes", "true")));
  }

  @Test
  void aChoiceTakesOnlyItsWordsInAnyCase() {
    Option<String> option = Option.choice("opening", "", List.of("swap2", "pie"));
    assertEquals("pie", option.parse(" PIE "));
    assertEquals(
        "opening must be swap2 or pie, not 'cake'",
        assertThrows(NotationException.class, () -> option.parse("cake")).getMessage());
  }
}
