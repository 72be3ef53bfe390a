package dev.noughts.ai.policy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TrainingTuningTest {
  @Test
  void aTestThatDecidesAllIsNotCutShortByARecentOne() {
    assertEquals(4, TrainingTuning.pairsInTest(10, 8000, false));
    assertEquals(100, TrainingTuning.pairsInTest(10, 8000, true));
  }

  /** Each pair of games is lost, split or won, and the newer model's mean score is 45%. */
  @Test
  void luckSeldomLetsAWorseModelReplaceTheUsers() {
    Random random = new Random(1);
    int[] tests = {9, 18, 36, 72, 144, 200, 200, 200, 200};
    int replaced = 0;
    for (int training = 0; training < 1000; training++) {
      boolean lucky = false;
      for (int test = 0; test < tests.length; test++) {
        double score =
            random
                .doubles(tests[test])
                .map(it -> it < 0.23 ? 0 : it < 0.87 ? 0.5 : 1)
                .average()
                .orElseThrow();
        lucky |=
            score >= TrainingTuning.scoreToTakeOver(tests[test], true, test == tests.length - 1);
      }
      replaced += lucky ? 1 : 0;
    }
    assertTrue(replaced < 10, replaced + " of 1,000");
  }
}
