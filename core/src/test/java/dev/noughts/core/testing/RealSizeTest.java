package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Key;
import dev.noughts.core.testing.FaultyBreakthrough.Fault;
import example.games.Draughts;
import example.games.Hex;
import example.games.Kalah;
import example.games.Othello;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The kit tells faulty games from sound ones where minimax reaches only the last few plies. */
class RealSizeTest {
  static Stream<Fault> faults() {
    return Stream.of(
            FaultyBreakthrough.keys(), FaultyBreakthrough.verdicts(), FaultyBreakthrough.others())
        .flatMap(List::stream);
  }

  @Test
  void theCommonestFaultsOfCanForceWinAreCaught() {
    Set<String> names = Set.of("YES for both", "NO to a win in exactly three, in the opening");
    List<Fault> faults = faults().filter(fault -> names.contains(fault.name())).toList();
    assertEquals(names.size(), faults.size());
    faults.forEach(fault -> assertCaught(fault.complaint(), fault.rules()));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("faults")
  void aFaultyHookIsNamed(Fault fault) {
    assertCaught(fault.complaint(), fault.rules());
  }

  @Test
  void aFaultyKeyNamesBothPositionsAndReplaysFromItsSeed() {
    Rules<?, ?> rules = FaultyBreakthrough.keys().get(0).rules();
    String message = assertCaught("where FIRST is to move", rules);
    assertTrue(message.contains("where SECOND is to move"), message);
    long seed = Long.parseLong(message.replaceAll("(?s).*seed: ([0-9]+).*", "$1"));
    assertEquals(
        message,
        assertThrows(AssertionError.class, () -> Conformance.check(rules, seed, 1)).getMessage());
  }

  @Test
  @Tag("slow")
  void aKeyWithoutTheKingsIsCaught() {
    Draughts draughts = new Draughts();
    assertCaught(
        "one key",
        Tampered.withCursor(
            draughts,
            () ->
                new BoardCursor<>(draughts) {
                  @Override
                  public void key(Key into) {
                    into.set(
                        board().black(), 2L * board().white() + (toMove() == Player.FIRST ? 0 : 1));
                  }
                }));
  }

  @Test
  void keysMayBeSharedByMirrorImagesAndColourSwaps() {
    Conformance.check(FaultyBreakthrough.withSharedKeys(), 0, 5);
  }

  @Test
  @Tag("slow")
  void theExampleGamesPass() {
    Conformance.check(FaultyBreakthrough.GAME);
    Conformance.check(new Othello(8));
    Conformance.check(new Hex(9));
    Conformance.check(new Draughts());
    Conformance.check(new Kalah(6, 4));
  }
}
