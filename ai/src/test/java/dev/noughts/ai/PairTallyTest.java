package dev.noughts.ai;

import static dev.noughts.core.Value.DRAW;
import static dev.noughts.core.Value.LOSS;
import static dev.noughts.core.Value.WIN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Value;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PairTallyTest {
  @Test
  void openingsThatDecideTheGameNarrowTheIntervalAndAgreeingPairsWidenIt() {
    PairTally decided = PairTally.NONE;
    PairTally agreeing = PairTally.NONE;
    for (int pair = 0; pair < 50; pair++) {
      decided = decided.plus(WIN, LOSS);
      agreeing = pair % 2 == 0 ? agreeing.plus(WIN, WIN) : agreeing.plus(LOSS, LOSS);
    }
    assertEquals(decided.tally(), agreeing.tally());
    assertEquals(List.of(1, 0, 50, 1, 0), decided.plus(LOSS, LOSS).plus(DRAW, WIN).counts());
    assertTrue(decided.eloHigh() < decided.tally().eloHigh());
    assertTrue(agreeing.eloHigh() > agreeing.tally().eloHigh());
    assertEquals(-agreeing.eloLow(), agreeing.eloHigh(), 1e-9);
  }

  @Test
  void theSequentialTestSeldomErrsEitherWay() {
    Random random = new Random(1);
    int errors = 0;
    for (int test = 0; test < 400; test++) {
      boolean leads = test % 2 == 0;
      double chance = Elo.scoreOf(leads ? 50 : 0);
      PairTally pairs = PairTally.NONE;
      while (Math.abs(pairs.logLikelihoodRatio(50)) < 2.94) {
        pairs = pairs.plus(game(random, chance), game(random, chance));
      }
      errors += (pairs.logLikelihoodRatio(50) > 0) == leads ? 0 : 1;
    }
    assertTrue(5 <= errors && errors <= 30, errors + " errors in 400");
  }

  private static Value game(Random random, double chance) {
    return random.nextDouble() < chance ? WIN : LOSS;
  }
}
