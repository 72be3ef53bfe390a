package dev.noughts.core.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Player;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sound games pass, and a failure can be replayed. */
class ConformanceTest {
  @Test
  void soundGamesPass() {
    Conformance.check(new Countdown());
    Conformance.check(new Nim(true, List.of(1, 3, 5)).withParts());
    Conformance.check(new DotsAndBoxes(1, 3));
  }

  @Test
  void aFailureReplaysFromItsSeed() {
    Countdown rare =
        new Countdown() {
          @Override
          public int estimate(Count board) {
            return board.equals(new Count(5, Player.FIRST)) ? 99_999 : 0;
          }
        };
    String message = assertThrows(AssertionError.class, () -> Conformance.check(rare)).getMessage();
    long seed = Long.parseLong(message.replaceAll("(?s).*seed: ([0-9]+).*", "$1"));
    assertEquals(
        message,
        assertThrows(AssertionError.class, () -> Conformance.check(rare, seed, 1)).getMessage());
    assertTrue(message.contains("out of range"), message);
  }
}
