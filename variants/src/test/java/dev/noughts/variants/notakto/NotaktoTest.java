package dev.noughts.variants.notakto;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Oracle;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Notakto;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotaktoTest {
  private static final PlainMinimax<Notakto.Position, Cell> FOUR_BY_FOUR =
      new PlainMinimax<>(Notakto.ofSize(4));

  @ParameterizedTest
  @CsvSource({
    "1,1,LOSS",
    "2,1,WIN",
    "3,1,WIN",
    "4,1,LOSS",
    "5,1,WIN",
    "8,1,LOSS",
    "16,1,LOSS",
    "3,2,LOSS",
    "3,31,WIN",
    "3,32,LOSS",
    "4,2,LOSS",
    "4,5,LOSS"
  })
  void emptyBoardsHaveTheKnownValues(int size, int boards, Value value) {
    Notakto rules = Notakto.ofSize(size).withBoards(boards);
    assertEquals(
        value, Solver.builder(rules).threads(2).build().solve(rules.initialBoard()).value());
  }

  @Tag("slow")
  @Test
  void twoFiveByFiveBoardsAreAWin() {
    emptyBoardsHaveTheKnownValues(5, 2, Value.WIN);
  }

  @Property(seed = "1", tries = 30)
  void theMirrorStrategyAgreesWithMinimax(@ForAll long seed) {
    Notakto rules = Notakto.ofSize(4);
    // An oracle that has not been prepared has no sweep, and knows the mirror strategy alone.
    Oracle<Notakto.Position> mirror = rules.newOracle().orElseThrow();
    Strategy<Notakto.Position, Cell> safe = Level.EASY.strategy(rules, seed);
    Notakto.Position board = rules.initialBoard();
    while (true) {
      Notakto.Position from = rules.apply(board, safe.choose(board));
      if (rules.outcome(from).isPresent()) {
        assertEquals(Optional.of(Outcome.SECOND_WINS), rules.outcome(from));
        return;
      }
      board =
          rules.legalMoves(from).stream()
              .map(move -> rules.apply(from, move))
              .filter(next -> mirror.value(next) == Value.LOSS)
              .findFirst()
              .orElseThrow();
      assertEquals(FOUR_BY_FOUR.of(from).value(), mirror.value(from));
      assertEquals(Value.LOSS, FOUR_BY_FOUR.of(board).value());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 12, 16})
  void theSecondPlayerAlwaysWinsOnMultiplesOfFour(int size) {
    Notakto rules = Notakto.ofSize(size);
    Solver<Notakto.Position, Cell> solver = Solver.builder(rules).nodeLimit(500).build();
    assertEquals(
        new Match.Tally(0, 1, 0),
        Match.between(rules, Level.EASY.strategy(rules, 1), Level.BEST.strategy(solver, 2))
            .play(1));
  }

  @Property(seed = "2", tries = 3)
  void aSweepOfManyBlocksAgreesWithSearch(@ForAll long seed) {
    Notakto rules = Notakto.ofSize(5);
    Notakto.Position board = RandomPlay.until(rules, 20, seed);
    Function<Rules<Notakto.Position, Cell>, List<Value>> values =
        game ->
            Solver.builder(game).withoutDistance().build().analyze(board).moves().values().stream()
                .map(Solution::value)
                .toList();
    assertEquals(
        values.apply(Rehooked.plain(rules).withCursor(rules::newCursor)), values.apply(rules));
  }

  @Test
  void aSweepThatDoesNotFitSaysSoAndLeavesItToSearch() {
    Notakto rules = Notakto.of(5, 5).withLine(4);
    List<Progress> heard = new ArrayList<>();
    Solver<Notakto.Position, Cell> solver =
        Solver.builder(rules)
            .memoryLimit(3_000_000)
            .nodeLimit(900_000)
            .onProgress(heard::add)
            .build();
    assertTrue(solver.solve(rules.initialBoard()).bestMove().isPresent());
    assertEquals(OptionalLong.of(1 << 22), heard.get(0).heapWanted());
  }

  @Test
  void playTurnsExactAsALargeBoardFills() {
    Notakto rules = Notakto.ofSize(7);
    Solver<Notakto.Position, Cell> solver =
        Solver.builder(rules).withoutBook().nodeLimit(1_000_000).build();
    assertEquals(Value.UNKNOWN, solver.withNodeLimit(20_000).solve(rules.initialBoard()).value());
    Notakto.Position late = RandomPlay.until(rules, 22, 1);
    Value searched =
        Solver.builder(Rehooked.plain(rules).withCursor(rules::newCursor))
            .withoutDistance()
            .build()
            .solve(late)
            .value();
    assertNotEquals(Value.UNKNOWN, searched);
    assertEquals(searched, solver.solve(late).value());
  }
}
