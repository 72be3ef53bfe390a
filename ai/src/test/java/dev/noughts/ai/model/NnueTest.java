package dev.noughts.ai.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.noughts.ai.Model;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Trainer;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Nnue;
import dev.noughts.core.Board;
import dev.noughts.core.ForwardingRules;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import example.games.Breakthrough;
import example.games.Hex;
import example.games.Kalah;
import example.games.Othello;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

class NnueTest {
  @Property(seed = "1")
  void lanesAddLikeSeparateNumbers(@ForAll long seed) {
    Random random = new Random(seed);
    short[] numbers = new short[2 * Lanes.PER_WORD];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (short) random.nextInt(-16_000, 16_000);
    }
    long difference = Lanes.pack(numbers, 0) - Lanes.pack(numbers, Lanes.PER_WORD);
    for (int lane = 0; lane < Lanes.PER_WORD; lane++) {
      assertEquals(numbers[lane] - numbers[Lanes.PER_WORD + lane], Lanes.get(difference, lane));
    }
  }

  @Property(seed = "2", tries = 20)
  void aCursorIsValuedAsItsBoardIsHoweverItGotThere(@ForAll long seed) {
    walk(new Othello(6), Optional.empty(), new Random(seed));
    walk(new Breakthrough(6, 5), Optional.empty(), new Random(seed));
    walk(new Hex(5), Optional.of(new GridAlphabet("OX", 0)), new Random(seed));
  }

  private static <B extends Board, M extends Move> void walk(
      Rules<B, M> rules, Optional<GridAlphabet> grid, Random random) {
    Network network =
        randomNetwork(TrainedNnue.features(rules, grid).orElseThrow().count(), random);
    Nnue<B, M> model = Nnue.of(rules, new TrainedNnue(grid, network, 0));
    EvaluatedCursor<B, M> evaluated = model.on(rules.newCursor().orElseThrow());
    Cursor<B, M> cursor = evaluated.cursor();
    Deque<B> boards = new ArrayDeque<>(List.of(rules.initialBoard()));
    Deque<Integer> played = new ArrayDeque<>();
    cursor.moveTo(boards.element());
    for (int step = 0; step < 200; step++) {
      if (cursor.outcome() != null || (!played.isEmpty() && random.nextInt(3) == 0)) {
        cursor.undo(played.pop());
        boards.pop();
      } else {
        MoveList moves = new MoveList();
        cursor.legalMoves(moves);
        played.push(moves.get(random.nextInt(moves.size())));
        boards.push(rules.apply(boards.element(), cursor.decode(played.element())));
        cursor.play(played.element());
      }
      if (cursor.outcome() == null && random.nextBoolean()) {
        assertEquals(model.value(boards.element()), evaluated.evaluator().value());
      }
    }
  }

  @Property(seed = "5", tries = 20)
  void aModelOfAnEarlierCountIgnoresTheFeaturesThatWereAdded(@ForAll long seed) {
    Random random = new Random(seed);
    Othello before = new Othello(6);
    Features<Othello.Discs> old = before.learningFeatures().orElseThrow();
    TrainedNnue trained = new TrainedNnue(Optional.empty(), randomNetwork(old.count(), random), 0);
    Othello.Discs board = RandomPlay.after(before, 8, seed);

    assertEquals(
        Nnue.of(before, trained).value(board),
        Nnue.of(withOneMoreFeature(before, Set.of(old.count())), trained).value(board));
    assertFalse(trained.suits(withOneMoreFeature(before, Set.of())));
  }

  private static <B extends Board, M extends Move> Rules<B, M> withOneMoreFeature(
      Rules<B, M> rules, Set<Integer> earlierCounts) {
    Features<B> old = rules.learningFeatures().orElseThrow();
    Features<B> more =
        new Features<>() {
          @Override
          public int count() {
            return old.count() + 1;
          }

          @Override
          public Set<Integer> earlierCounts() {
            return earlierCounts;
          }

          @Override
          public void list(B board, Sink into) {
            old.list(board, into);
            into.add(Player.FIRST, old.count());
          }
        };
    return new ForwardingRules<>(rules) {
      @Override
      public Optional<Features<B>> learningFeatures() {
        return Optional.of(more);
      }
    };
  }

  private static Network randomNetwork(int features, Random random) {
    short[] weights = new short[Network.size(features)];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) random.nextInt(-200, 200);
    }
    return new Network(weights);
  }

  @Tag("slow")
  @Property(seed = "3", tries = 8)
  void aModelNeverChangesAValue(@ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int plies) {
    agrees(new Othello(4), plies, seed);
    agrees(new Hex(3), plies, seed);
    agrees(new Kalah(3, 2), plies, seed);
  }

  private static <B extends Board, M extends Move> void agrees(
      Rules<B, M> rules, int plies, long seed) {
    Model.Kind kind = seed % 2 == 0 ? Model.Kind.CONV : Model.Kind.NNUE;
    var model = Trainer.of(rules).network(kind).games(8).threads(1).seed(seed).train().model();
    SolverChecks.assertAgrees(
        rules, Solver.builder(rules).model(model).build(), RandomPlay.after(rules, plies, seed));
  }

  @Property(seed = "4")
  void sumsTooLargeForSixteenBitsAreStillExact(@ForAll long seed) {
    Random random = new Random(seed);
    short[] weights = new short[Network.size(3)];
    for (int i = 0; i < weights.length; i++) {
      weights[i] =
          (short)
              (i >= weights.length - Network.UNITS || i % Network.ROW == 0
                  ? random.nextInt(-200, 200)
                  : random.nextInt(-20_000, 20_000));
    }
    Network network = new Network(weights);
    int[] features = random.ints(random.nextInt(1, 9), 0, 3).toArray();
    Consumer<Features.Sink> lister =
        sink -> Arrays.stream(features).forEach(it -> sink.add(Player.FIRST, it));
    Accumulator sums = new Accumulator(network);
    lister.accept(sums);
    int[] rows = Arrays.stream(features).map(it -> Network.row(it, true)).toArray();
    assertEquals(network.estimateExactly(rows), sums.estimate(Player.FIRST, lister));
  }
}
