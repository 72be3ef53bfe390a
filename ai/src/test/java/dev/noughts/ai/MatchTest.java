package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.IllegalMoveException;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchTest {
  private final Nim nim = new Nim(false, List.of(1, 2, 4));
  private final Match<Nim.Heaps, Nim.Take> perfect =
      Match.between(nim, Level.BEST.strategy(nim, 1), Level.BEST.strategy(nim, 2));

  @Test
  void winsCountForTheStrategyWhereverItSits() {
    assertEquals(new Match.Tally(5, 0, 0), perfect.play(5));
    assertEquals(new Match.Tally(3, 2, 0), perfect.swappingSeats().play(5));
  }

  @Test
  void anInterruptEndsTheMatchWithTheGamesSoFar() {
    Match.Tally tally =
        perfect.play(
            100,
            now -> {
              if (now.games() == 3) {
                Thread.currentThread().interrupt();
              }
            });
    assertTrue(Thread.interrupted());
    assertEquals(3, tally.games());
  }

  @Test
  void aUsersStrategyIsHeldToTheRules() {
    Strategy<Nim.Heaps, Nim.Take> greedy = board -> new Nim.Take(0, 9);
    assertThrows(IllegalMoveException.class, () -> Match.between(nim, greedy, greedy).play(1));
  }

  @ParameterizedTest
  @EnumSource(names = {"EASY", "MEDIUM", "HARD", "BEST"})
  void everyLevelBeatsRandomWhereTurnsDoNotAlternate(Level level) {
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    Match.Tally tally =
        Match.between(rules, level.strategy(rules, 1), Level.RANDOM.strategy(rules, 2))
            .swappingSeats()
            .play(60);
    assertTrue(tally.firstWins() > tally.secondWins(), tally.toString());
  }
}
