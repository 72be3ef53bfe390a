package dev.noughts.core.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Step;
import dev.noughts.core.testing.Countdown.Walker;
import java.util.Optional;
import java.util.function.Supplier;

/** Assertions that the kit rejects a faulty game, and says how to replay the failure. */
final class KitAssertions {
  private KitAssertions() {}

  static String assertCaught(String complaint, Rules<?, ?> broken) {
    String message =
        String.valueOf(
            assertThrows(AssertionError.class, () -> Conformance.check(broken)).getMessage());
    assertTrue(message.contains(complaint), message);
    assertTrue(message.contains("seed: ") && message.contains("moves from the start: ["), message);
    return message;
  }

  static void assertCursorCaught(String complaint, Supplier<Walker> broken) {
    assertCaught(
        complaint,
        new Countdown() {
          @Override
          public Optional<Cursor<Count, Step>> newCursor() {
            return Optional.of(broken.get());
          }
        });
  }
}
