package dev.noughts.ai.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.model.GridAlphabet;
import dev.noughts.ai.model.SquareLayout;
import dev.noughts.core.NotatedRules;
import example.games.Breakthrough;
import example.games.Hex;
import example.games.Kalah;
import example.games.Othello;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SymmetriesTest {
  private static int count(NotatedRules<?, ?> rules) {
    return Symmetries.of(
            rules, SquareLayout.of(rules).orElseThrow(), GridAlphabet.of(rules, () -> true))
        .size();
  }

  @Tag("slow")
  @Test
  void onlyTrueSymmetriesAreFound() {
    assertEquals(2, count(new Hex(5)));
    assertEquals(4, count(new Othello(6)));
    assertEquals(2, count(new Breakthrough(6, 5)));
    assertEquals(1, count(new Kalah(4, 3)));
  }
}
