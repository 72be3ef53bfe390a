package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Player;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  @Test
  void eachOpeningIsPlayedFromBothSeatsAndThenAgain() {
    Nim.Heaps won = nim.initialBoard();
    Nim.Heaps later = nim.apply(won, nim.legalMoves(won).get(0));
    List<Match.Result<Nim.Heaps, Nim.Take>> results = new ArrayList<>();
    Match.Tally tally = perfect.onGame(results::add).withOpenings(List.of(won, later)).play(5);
    assertEquals(new Match.Tally(3, 2, 0), tally);
    assertEquals(
        List.of(won, won, later, later, won),
        results.stream().map(it -> it.game().startingBoard()).toList());
    assertEquals(
        List.of(Player.FIRST, Player.SECOND, Player.FIRST, Player.SECOND, Player.FIRST),
        results.stream().map(Match.Result::seatOfFirst).toList());
    assertTrue(results.stream().allMatch(it -> it.game().outcome().isPresent()));
    assertThrows(IllegalArgumentException.class, () -> perfect.withOpenings(List.of()));
  }

  @Test
  void aForfeitLosesOneGameFromEitherSeat() {
    Strategy<Nim.Heaps, Nim.Take> quitter =
        board -> {
          throw new ForfeitException("tired");
        };
    List<Optional<String>> reasons = new ArrayList<>();
    Match<Nim.Heaps, Nim.Take> match =
        Match.between(nim, quitter, Level.RANDOM.strategy(nim, 1))
            .swappingSeats()
            .onGame(result -> reasons.add(result.forfeit()));
    assertEquals(new Match.Tally(0, 2, 0), match.play(2));
    assertEquals(List.of(Optional.of("tired"), Optional.of("tired")), reasons);
  }

  @Test
  void aForfeitThatComesWithAnInterruptDoesNotCount() {
    Strategy<Nim.Heaps, Nim.Take> stopped =
        board -> {
          Thread.currentThread().interrupt();
          throw new ForfeitException("stopped");
        };
    Match.Tally tally = Match.between(nim, stopped, stopped).play(2);
    assertTrue(Thread.interrupted());
    assertEquals(0, tally.games());
  }

  /** Wilson's interval for 75 of 100 is 0.6570 to 0.8245, and for 12 of 12 it starts at 0.7575. */
  @ParameterizedTest
  @CsvSource({
    "75, 25,   0, 190.8,     112.9,     268.8",
    "50,  0,  50, 190.8,     139.1,     231.7",
    " 0,  0, 100, 0,         -12.9,     12.9",
    "12,  0,   0, Infinity,  197.9,     Infinity",
    " 0, 12,   0, -Infinity, -Infinity, -197.9",
    " 0,  0,   0, NaN,       -Infinity, Infinity"
  })
  void theEloIntervalNarrowsWithDrawsAndIsOpenAfterASweep(
      int wins, int losses, int draws, double elo, double low, double high) {
    Match.Tally tally = new Match.Tally(wins, losses, draws);
    assertEquals(elo, tally.elo(), 0.1);
    assertEquals(low, tally.eloLow(), 0.1);
    assertEquals(high, tally.eloHigh(), 0.1);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(ints = {10, 15, 20})
  void theUpperLevelsBeatRandomWhereTurnsDoNotAlternate(int number) {
    Level level = Level.of(number);
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    Match.Tally tally =
        Match.between(rules, level.strategy(rules, 1), Level.RANDOM.strategy(rules, 2))
            .swappingSeats()
            .play(60);
    assertTrue(tally.firstWins() > tally.secondWins(), tally.toString());
  }
}
