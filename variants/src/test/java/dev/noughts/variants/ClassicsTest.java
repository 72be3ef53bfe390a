package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.noughts.ai.Model;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Trainer;
import dev.noughts.core.Board;
import dev.noughts.core.CellMove;
import dev.noughts.core.Cells;
import dev.noughts.core.ForwardingRules;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.PathNotation;
import dev.noughts.core.testing.Conformance;
import dev.noughts.games.Numerical;
import dev.noughts.games.Sos;
import dev.noughts.games.Treblecross;
import dev.noughts.variants.opening.Pie;
import java.lang.reflect.Method;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicsTest {
  private static NotatedRules<?, ?> rules(String words) {
    List<String> parts = Splitter.on(' ').splitToList(words);
    Variant variant =
        Streams.stream(ServiceLoader.load(Variant.class))
            .filter(it -> it.name().equals(parts.get(0)))
            .findFirst()
            .map(Pie::offeredBy)
            .orElseThrow();
    Settings settings = Settings.of(variant);
    for (List<String> option : Lists.partition(parts.subList(1, parts.size()), 2)) {
      settings = settings.with(option.get(0), option.get(1));
    }
    return variant.rules(settings);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "wild, WIN, 4, 47232",
    "wild misere true, DRAW, 4, 47232",
    "numerical, , 3, 40320",
    "order-and-chaos size 3 line 3, WIN, 4, 47232",
    "sos rows 3 cols 3, DRAW, 4, 48384",
    "sos rows 1 cols 7 sudden-death true, WIN, 5, 74880",
    "treblecross cells 12, LOSS, 5, 79488",
    "vanishing, WIN, 8, 396576",
    "gobblers, , 3, 20313",
    "connect-four rows 3 cols 3 line 3, DRAW, 9, 622"
  })
  void valuesAndCountsAreThePublishedOnes(
      String game, @Nullable Value value, int plies, long sequences) {
    check(rules(game), value, plies, sequences);
  }

  private static <B extends Board, M extends Move> void check(
      NotatedRules<B, M> rules, @Nullable Value value, int plies, long sequences) {
    Solver<B, M> solver = Solver.of(rules);
    assertEquals(sequences, solver.countSequences(rules.initialBoard(), plies).longValue());
    if (value != null) {
      assertEquals(value, solver.solve(rules.initialBoard()).value());
    }
    Conformance.check(rules, 0, 2);
  }

  @Test
  void noSummaryShowsAZeroThatStandsForADefault() {
    for (Variant variant : ServiceLoader.load(Variant.class)) {
      String rules = variant.summary(Settings.of(variant)).rules();
      assertFalse(rules.matches(".*\\b0\\b.*"), rules);
    }
  }

  /** Treblecross is the octal game .007, whose lost lengths are published. */
  @Test
  void treblecrossIsLostOnTheKnownLengths() {
    assertEquals(
        List.of(6, 12, 22, 30, 32, 44, 54, 64, 76, 86, 98),
        IntStream.rangeClosed(3, 100)
            .filter(
                cells -> {
                  Treblecross rules = new Treblecross(cells);
                  return Solver.builder(rules)
                          .withoutDistance()
                          .build()
                          .solve(rules.initialBoard())
                          .value()
                      == Value.LOSS;
                })
            .boxed()
            .toList());
  }

  @Property(seed = "1", tries = 60)
  void sumsSymmetriesAndThePieRuleAgreeWithMinimax(
      @ForAll("smallGames") String game, @ForAll long seed) {
    agreesWithMinimax(rules(game), new Random(seed));
  }

  @Provide
  Arbitrary<String> smallGames() {
    return Arbitraries.of(
        "treblecross cells 11",
        "treblecross cells 9 opening pie",
        "sos rows 2 cols 3 opening pie",
        "tictactoe opening pie",
        "notakto size 3 opening pie",
        "connect-four rows 3 cols 4 line 3 opening pie");
  }

  private static <B extends Board, M extends Move> void agreesWithMinimax(
      NotatedRules<B, M> rules, Random random) {
    B board = rules.initialBoard();
    for (int ply = random.nextInt(4); ply > 0 && rules.outcome(board).isEmpty(); ply--) {
      List<M> moves = rules.legalMoves(board);
      board =
          rules.apply(
              board,
              moves.get(random.nextBoolean() ? moves.size() - 1 : random.nextInt(moves.size())));
    }
    assertEquals(board, rules.parseBoard(rules.formatBoard(board)));
    assertEquals(minimax(rules, board, new HashMap<>()), Solver.of(rules).solve(board).value());
  }

  private static <B extends Board, M extends Move> Value minimax(
      Rules<B, M> rules, B board, Map<B, Value> known) {
    if (!known.containsKey(board)) {
      Set<Value> values = EnumSet.noneOf(Value.class);
      rules.outcome(board).ifPresent(it -> values.add(it.valueFor(board.toMove())));
      for (M move : rules.legalMoves(board)) {
        B next = rules.apply(board, move);
        Value value = minimax(rules, next, known);
        values.add(next.toMove() == board.toMove() ? value : value.opposite());
      }
      known.put(
          board,
          Stream.of(Value.WIN, Value.DRAW, Value.LOSS)
              .filter(values::contains)
              .findFirst()
              .orElseThrow());
    }
    return known.get(board);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tictactoe opening pie",
        "sos rows 3 cols 3 opening pie",
        "gomoku size 6 opening pie",
        "morris opening pie"
      })
  void thePieRuleConforms(String game) {
    Conformance.check(rules(game), 0, 3);
  }

  @Test
  void thePieRuleTakesTheFirstPlayersWinAway() {
    Pie<Cells, CellMove> rules = Pie.of(new Treblecross(10));
    assertEquals(Value.LOSS, Solver.of(rules).solve(rules.initialBoard()).value());
  }

  @Test
  void aGameWithNoNotationKeepsItsHooksAndWritesMirroredPositions() {
    Rules<TicTacToe.Position, Cell> bare = new ForwardingRules<>(TicTacToe.ofSize(3)) {};
    checkPaths(NotatedRules.of(bare));
  }

  private static <B extends Board> void checkPaths(NotatedRules<B, Cell> rules) {
    assertTrue(rules.newCursor().isPresent());
    Conformance.check(rules, 0, 3);
    for (Cell move : rules.legalMoves(rules.initialBoard())) {
      B image = rules.canonical(rules.apply(rules.initialBoard(), move));
      assertEquals(image, rules.parseBoard(rules.formatBoard(image)));
    }
  }

  /**
   * Only a book is not passed on, since it is written in the notation and for the rules of the game
   * itself.
   */
  @Test
  void theWrappersOverrideEveryHook() throws NoSuchMethodException {
    for (Method hook : NotatedRules.class.getMethods()) {
      if (hook.isDefault() && !hook.getName().equals("openingBookResource")) {
        assertEquals(
            Pie.class,
            Pie.class.getMethod(hook.getName(), hook.getParameterTypes()).getDeclaringClass(),
            hook.getName());
      }
    }
    for (Method hook : Rules.class.getMethods()) {
      assertEquals(
          PathNotation.class,
          PathNotation.class
              .getMethod(hook.getName(), hook.getParameterTypes())
              .getDeclaringClass(),
          hook.getName());
    }
  }

  @Test
  void cellsAreReadAsPeopleTypeThem() {
    Sos sos = new Sos(2, 3, false);
    assertEquals("SOS/...@1 1:0", sos.formatBoard(sos.parseBoard(" s o s \r\n* * *\r\n@1 1:0")));
    assertEquals(CellMove.place(5, "S"), sos.parseMove(sos.initialBoard(), "2 3 s"));
    assertEquals(
        "Say which: 2,3=S; 2,3=O",
        assertThrows(NotationException.class, () -> sos.parseMove(sos.initialBoard(), "2,3"))
            .getMessage());
    assertThrows(NotationException.class, () -> sos.parseBoard("SOX/..."));
    assertThrows(NotationException.class, () -> new Numerical().parseBoard("11./.../..."));
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {"sos rows 2 cols 3 opening pie", "morris", "gobblers", "notakto size 3 boards 2"})
  void aConvolutionalNetworkTrainsOnEveryKindOfGrid(String game) {
    assertTrue(
        Trainer.of(rules(game))
                .network(Model.Kind.CONV)
                .games(4)
                .threads(1)
                .train()
                .model()
                .positionsLearnt()
            > 0);
  }
}
