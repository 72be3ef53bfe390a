package dev.noughts.ai.dfpn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.limits.Memory;
import dev.noughts.testing.DotsAndBoxes;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ModelHeuristicTest {
  private final ModelHeuristic heuristic =
      new ModelHeuristic(
          EvaluatedCursor.of(new PlainCursor<>(new DotsAndBoxes(1, 1), new Memory(100_000)))
              .evaluator());

  /** Otherwise a position would ask a move for work that the move holds to be done, for ever. */
  @Property(seed = "1")
  void aMoveReachesItsLimitExactlyWhenItsPositionDoes(
      @ForAll @IntRange(min = 1, max = ProofNumbers.INFINITE) int limit,
      @ForAll @IntRange(max = 2000) int rank,
      @ForAll boolean attacking) {
    int own = heuristic.unweighed(attacking, limit, rank);
    assertTrue(heuristic.weighed(attacking, own, rank) >= limit);
    assertTrue(heuristic.weighed(attacking, own - 1, rank) < limit);
  }

  @Test
  void theOrderOfAttacksCountsOnlyOnceTheyAreVast() {
    assertEquals(1, bestOf(1000, 950));
    assertEquals(0, bestOf(2000, 1950));
  }

  @Test
  void anAttackGivesWaySoonAfterItFallsBehind() {
    assertTrue(heuristic.slack(/* attacking= */ true, 1300) < 200);
  }

  private int bestOf(int... proofNumbers) {
    ChildNumbers attacks = new ChildNumbers(heuristic);
    attacks.clear(/* attacking= */ true);
    for (int proof : proofNumbers) {
      attacks.moves.add(proof);
    }
    for (int i = 0; i < proofNumbers.length; i++) {
      attacks.set(i, ProofNumbers.of(proofNumbers[i], 1));
    }
    int unused = attacks.combine(0);
    return attacks.best();
  }
}
