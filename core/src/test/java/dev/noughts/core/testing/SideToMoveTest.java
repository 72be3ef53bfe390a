package dev.noughts.core.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.ForwardingRules;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import example.games.Breakthrough;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SideToMoveTest {
  /** Pawns move only forward, so the two sets alone do not say which way they go. */
  @Test
  void aKeyOfOwnAndOtherPawnsAloneIsCaught() {
    Breakthrough game = new Breakthrough(6, 3);
    Rules<Breakthrough.Pawns, Breakthrough.Step> faulty =
        new ForwardingRules.Notated<>(game) {
          @Override
          public int estimate(Breakthrough.Pawns board) {
            return 0;
          }

          @Override
          public Optional<Cursor<Breakthrough.Pawns, Breakthrough.Step>> newCursor() {
            return Optional.of(
                new BoardCursor<>(game) {
                  @Override
                  public void key(Key into) {
                    boolean first = toMove() == Player.FIRST;
                    into.set(
                        first ? board().first() : board().second(),
                        first ? board().second() : board().first());
                  }
                });
          }
        };
    String message =
        assertThrows(AssertionError.class, () -> Conformance.check(faulty)).getMessage();
    assertTrue(message.contains("one key to two positions"), message);
  }
}
