package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.testing.GridOnly;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import example.games.Breakthrough;
import example.games.Draughts;
import example.games.Kalah;
import example.games.Othello;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TrainerTest {
  private static final Othello OTHELLO = new Othello(6);

  private static short[] weightsAfter(Rules<?, ?> rules, long seed) {
    return Trainer.of(rules)
        .games(20)
        .threads(1)
        .seed(seed)
        .train()
        .model()
        .trained()
        .network()
        .weights();
  }

  @Test
  void theSameSeedAndWorkGiveTheSameModel() {
    for (Rules<?, ?> rules : List.of(OTHELLO, new GridOnly<>(new Kalah(4, 3)), new Draughts())) {
      short[] weights = weightsAfter(rules, 1);
      assertArrayEquals(weights, weightsAfter(rules, 1));
      assertFalse(Arrays.equals(weights, weightsAfter(rules, 2)));
    }
  }

  @Test
  void anInterruptGivesTheBestModelSoFarAndTrainingGoesOnFromIt() {
    Trainer.Report stopped =
        Trainer.of(OTHELLO)
            .games(2000)
            .threads(1)
            .onProgress(
                report -> {
                  if (report.model().positionsLearnt() > 0) {
                    Thread.currentThread().interrupt();
                  }
                })
            .train();
    assertTrue(Thread.interrupted());
    assertTrue(stopped.games() < 2000 && stopped.model().positionsLearnt() > 0);
    assertEquals(0, stopped.match().tally().games());
    Model later = Trainer.of(OTHELLO).games(400).threads(1).from(stopped.model()).train().model();
    assertTrue(later.positionsLearnt() > stopped.model().positionsLearnt());
  }

  @Test
  void aFewMoreGamesDoNotReplaceAWellTrainedModel() {
    Model trained = Trainer.of(OTHELLO).games(400).threads(1).train().model();
    Model kept = Trainer.of(OTHELLO).games(2).threads(1).from(trained).train().model();
    assertEquals(trained.positionsLearnt(), kept.positionsLearnt());
  }

  @Test
  void aGameWithNothingToSeeIsRefused() {
    Exception refusal =
        assertThrows(IllegalArgumentException.class, Trainer.of(Rehooked.plain(OTHELLO))::train);
    assertTrue(String.valueOf(refusal.getMessage()).contains("no grid"));
  }

  @Test
  void aModelOfOtherFeaturesIsRefused() {
    Model model = Trainer.of(OTHELLO).games(4).train().model();
    assertThrows(IllegalArgumentException.class, () -> Solver.builder(new Othello(8)).model(model));
    assertThrows(IllegalArgumentException.class, Trainer.of(new Kalah(4, 3)).from(model)::train);
  }

  @Test
  @Tag("slow")
  void aModelOfTheGridAloneBeatsTheUntrainedPlayer() {
    Match.Tally tally = matchAfterTraining(new GridOnly<>(new Breakthrough(6, 6)));
    assertTrue(tally.firstWins() >= 30, tally.toString());
  }

  private static <B extends Board, M extends Move> Match.Tally matchAfterTraining(
      Rules<B, M> rules) {
    Model model = Trainer.of(rules).games(1500).threads(2).train().model();
    Solver.Builder<B, M> solver = Solver.builder(rules).nodeLimit(2000).threads(1);
    Strategy<B, M> untrained = Level.BEST.strategy(solver.build(), 1);
    return Match.between(rules, Level.BEST.strategy(solver.model(model).build(), 2), untrained)
        .withOpenings(
            IntStream.range(0, 20).mapToObj(seed -> RandomPlay.after(rules, 2, seed)).toList())
        .play(40);
  }
}
