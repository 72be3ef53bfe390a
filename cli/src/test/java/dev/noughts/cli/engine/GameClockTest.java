package dev.noughts.cli.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameClockTest {
  private long now;
  private final GameClock clock = new GameClock(() -> now);

  private long allowance() {
    return clock.allowance(100).toMillis();
  }

  @Test
  void theFirstTurnPaysForTheStartButNotForWaiting() {
    clock.limitTurn(1000);
    now = 5600;
    clock.excludeWait(5000);
    clock.newGame();
    now += 100;
    assertEquals(150, allowance());
    now += 5000;
    assertEquals(100, allowance());
    clock.moveMade();
    assertEquals(850, allowance());
  }

  @Test
  void theGamePaysForTheStart() {
    clock.limitMatch(60_000);
    long whole = allowance();
    now = 16_000;
    clock.newGame();
    assertEquals(whole - 1000, allowance());
  }

  @ParameterizedTest
  @ValueSource(longs = {5000, 180_000})
  void theLongestGameFitsItsClockAndUsesMostOfIt(long limit) {
    clock.limitMatch(limit);
    now = 700;
    for (int moves = 200; moves > 0; moves--) {
      now += clock.allowance(moves).toMillis() + 10;
      clock.moveMade();
    }
    assertTrue(limit * 0.9 < now && now < limit, "Took " + now);
  }

  @Test
  void noTimeMeansAtOnce() {
    clock.setLeft(Long.MIN_VALUE);
    assertEquals(1, allowance());
    clock.setLeft(Long.MAX_VALUE);
    clock.limitTurn(0);
    assertEquals(1, allowance());
  }

  @Test
  void aMatchWithoutALimitHasNoTimeLeftToRunOut() {
    clock.limitTurn(1000);
    clock.limitMatch(0);
    clock.setLeft(0);
    assertEquals(850, allowance());
  }

  @Test
  void aNewGameForgetsTheLastOnesTimeButNotWhatWasSaidSince() {
    clock.limitMatch(60_000);
    long fresh = allowance();
    clock.setLeft(100);
    clock.newGame();
    assertEquals(1, allowance());
    now += 30_000;
    clock.moveMade();
    clock.newGame();
    assertEquals(fresh, allowance());
  }
}
