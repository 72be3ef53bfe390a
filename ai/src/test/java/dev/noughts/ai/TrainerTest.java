package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.model.ModelFile;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.testing.GridOnly;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import example.games.Breakthrough;
import example.games.Draughts;
import example.games.Hex;
import example.games.HexVariant;
import example.games.Kalah;
import example.games.KalahVariant;
import example.games.Othello;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainerTest {
  private static final Othello OTHELLO = new Othello(6);

  private static byte[] weightsAfter(Rules<?, ?> rules, Model.Kind kind, long seed)
      throws IOException {
    Model model =
        Trainer.of(rules)
            .network(kind)
            .games(kind == Model.Kind.NNUE ? 20 : 6)
            .threads(4)
            .seed(seed)
            .train()
            .model();
    return ModelFile.format(Settings.of(new KalahVariant()), model.trained());
  }

  @Test
  @Tag("slow")
  void theSameSeedAndWorkGiveTheSameModel() throws IOException {
    for (Rules<?, ?> rules : List.of(OTHELLO, new GridOnly<>(new Kalah(4, 3)), new Draughts())) {
      for (Model.Kind kind : Model.Kind.values()) {
        byte[] weights = weightsAfter(rules, kind, 1);
        assertArrayEquals(weights, weightsAfter(rules, kind, 1));
        assertFalse(Arrays.equals(weights, weightsAfter(rules, kind, 2)));
      }
    }
  }

  @Test
  @Tag("slow")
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
  @Tag("slow")
  void aFewMoreGamesDoNotReplaceAWellTrainedModel() {
    Model trained = Trainer.of(OTHELLO).games(400).threads(1).train().model();
    Model kept = Trainer.of(OTHELLO).games(2).threads(1).from(trained).train().model();
    assertEquals(trained.positionsLearnt(), kept.positionsLearnt());
  }

  @Tag("slow")
  @Test
  void aConvolutionalNetworkComesBackFromItsFileAndTrainsOn(@TempDir Path folder)
      throws IOException {
    GameRecord<?, ?> game = GameRecord.start(Settings.of(new HexVariant()).with("size", "6"));
    Path file = folder.resolve("model");
    Trainer.of(game.rules()).games(8).threads(1).train().model().write(file, game);
    String text = Files.readString(file);
    assertTrue(text.startsWith("noughts-model 2"));
    Model model = Model.read(file, game);
    model.write(file, game);
    assertEquals(text, Files.readString(file));
    assertEquals(
        Model.Kind.CONV, Trainer.of(game.rules()).games(2).from(model).train().model().kind());
    assertThrows(
        IllegalArgumentException.class,
        Trainer.of(game.rules()).from(model).network(Model.Kind.NNUE)::train);
    assertThrows(IllegalArgumentException.class, () -> Solver.builder(new Hex(5)).model(model));
  }

  @Test
  @Tag("slow")
  void onlyAGameOfManyMovesGetsAConvolutionalNetworkByDefault() {
    assertEquals(
        Model.Kind.CONV,
        Trainer.of(new GridOnly<>(new Breakthrough(8, 8))).games(1).train().model().kind());
    assertEquals(
        Model.Kind.NNUE,
        Trainer.of(new GridOnly<>(new Kalah(6, 4))).games(1).train().model().kind());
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
    for (Model.Kind kind : Model.Kind.values()) {
      Match.Tally tally = matchAfterTraining(new GridOnly<>(new Breakthrough(6, 6)), kind);
      assertTrue(tally.firstWins() >= 30, kind + " " + tally);
    }
  }

  private static <B extends Board, M extends Move> Match.Tally matchAfterTraining(
      Rules<B, M> rules, Model.Kind kind) {
    Model model =
        Trainer.of(rules)
            .network(kind)
            .games(kind == Model.Kind.CONV ? 900 : 1500)
            .threads(2)
            .train()
            .model();
    Solver.Builder<B, M> solver = Solver.builder(rules).nodeLimit(2000).threads(1);
    Strategy<B, M> untrained = Level.BEST.strategy(solver.build(), 1);
    return Match.between(rules, Level.BEST.strategy(solver.model(model).build(), 2), untrained)
        .withOpenings(
            IntStream.range(0, 20).mapToObj(seed -> RandomPlay.after(rules, 2, seed)).toList())
        .play(40);
  }
}
