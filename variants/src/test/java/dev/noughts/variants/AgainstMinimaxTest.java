package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.noughts.ai.Level;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every fast path and pruning rule, alone and together, against plain minimax. */
class AgainstMinimaxTest {
  @Provide
  Arbitrary<TicTacToe> ticTacToe() {
    return Arbitraries.of(
        TicTacToe.of(1, 1, 1),
        TicTacToe.of(2, 3, 1),
        TicTacToe.of(1, 9, 2),
        TicTacToe.of(2, 5, 3),
        TicTacToe.of(3, 3, 3),
        TicTacToe.of(3, 4, 3),
        TicTacToe.of(4, 4, 3),
        TicTacToe.of(4, 4, 4),
        TicTacToe.of(5, 5, 4),
        TicTacToe.of(4, 7, 4),
        TicTacToe.of(6, 6, 5),
        TicTacToe.of(8, 8, 6),
        TicTacToe.of(9, 9, 6));
  }

  @Provide
  Arbitrary<Notakto> notakto() {
    return Arbitraries.of(
        Notakto.ofSize(1).withBoards(5),
        Notakto.ofSize(2).withBoards(4),
        Notakto.ofSize(3),
        Notakto.ofSize(3).withBoards(5),
        Notakto.ofSize(4),
        Notakto.ofSize(4).withBoards(2),
        Notakto.ofSize(4).withLine(3),
        Notakto.ofSize(5),
        Notakto.ofSize(5).withLine(4),
        Notakto.ofSize(6),
        Notakto.ofSize(7),
        Notakto.ofSize(9));
  }

  @Property(seed = "1", tries = 250)
  void ticTacToeWithAnyTechniquesOff(
      @ForAll("ticTacToe") TicTacToe game, @ForAll Set<Technique> off, @ForAll long seed) {
    TicTacToe rules = off.stream().reduce(game, TicTacToe::without, (a, b) -> a);
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 9, seed));
  }

  @Property(seed = "2", tries = 80)
  void misereTicTacToe(@ForAll("ticTacToe") TicTacToe game, @ForAll long seed) {
    TicTacToe rules = game.misere();
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 9, seed));
  }

  @Property(seed = "3", tries = 250)
  void notaktoWithAnyTechniquesOff(
      @ForAll("notakto") Notakto game,
      @ForAll Set<Technique> off,
      @ForAll long seed,
      @ForAll boolean all) {
    Notakto rules = all ? game : off.stream().reduce(game, Notakto::without, (a, b) -> a);
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 12, seed));
  }

  @Property(seed = "4", tries = 60)
  void aTinyTableOnTheFastPath(
      @ForAll("ticTacToe") TicTacToe rules,
      @ForAll @IntRange(max = 20_000) int bytes,
      @ForAll long seed) {
    SolverChecks.assertAgrees(
        rules, Solver.builder(rules).memoryLimit(bytes).build(), RandomPlay.until(rules, 8, seed));
  }

  /** Random play leaves threats everywhere; the theorems that prove draws need quiet positions. */
  @Property(seed = "5", tries = 60)
  void eachVerdictInQuietPositions(@ForAll @IntRange(max = 3) int size, @ForAll long seed) {
    TicTacToe rules =
        List.of(
                TicTacToe.of(4, 4, 4),
                TicTacToe.of(5, 5, 4),
                TicTacToe.of(4, 6, 4),
                TicTacToe.of(6, 6, 5))
            .get(size);
    TicTacToe.Position board = quiet(rules, 10, seed);
    PlainMinimax<TicTacToe.Position, Cell> minimax = new PlainMinimax<>(rules);
    Cursor<TicTacToe.Position, Cell> cursor = rules.newCursor().orElseThrow();
    for (Cell move : rules.legalMoves(board)) {
      TicTacToe.Position next = rules.apply(board, move);
      cursor.moveTo(next);
      for (Player player : cursor.outcome() == null ? Player.values() : new Player[0]) {
        boolean wins =
            minimax.of(next).value() == (player == next.toMove() ? Value.WIN : Value.LOSS);
        assertNotEquals(
            wins ? Verdict.NO : Verdict.YES,
            cursor.canForceWin(player, Cursor.UNLIMITED),
            next.toString());
      }
    }
    SolverChecks.assertAgrees(rules, Solver.of(rules), board);
  }

  /**
   * Too open for minimax, so the judge is the search without theorems, which is held to it above.
   */
  @Property(seed = "6", tries = 100)
  void theoremsKeepTheValueOfOpenPositions(@ForAll boolean square, @ForAll long seed) {
    TicTacToe rules = square ? TicTacToe.of(5, 5, 4) : TicTacToe.of(4, 6, 4);
    TicTacToe bare = Stream.of(Technique.values()).reduce(rules, TicTacToe::without, (a, b) -> a);
    TicTacToe.Position board = RandomPlay.after(rules, 6, seed);
    Solver<TicTacToe.Position, Cell> judge = Solver.builder(bare).withoutDistance().build();
    Solution<Cell> solution = Solver.of(rules).solve(board);
    assertEquals(judge.solve(board).value(), solution.value(), board.toString());
    assertEquals(
        solution.value().opposite(),
        judge.solve(rules.apply(board, solution.bestMove().orElseThrow())).value());
  }

  private static TicTacToe.Position quiet(TicTacToe rules, int empty, long seed) {
    Strategy<TicTacToe.Position, Cell> player = Level.EASY.strategy(rules, seed);
    TicTacToe.Position board = rules.initialBoard();
    while (rules.legalMoves(board).size() > empty) {
      TicTacToe.Position next = rules.apply(board, player.choose(board));
      board = rules.outcome(next).isEmpty() ? next : rules.initialBoard();
    }
    return board;
  }

  @Property(seed = "7", tries = 60)
  void symmetryKeepsTheValue(
      @ForAll("ticTacToe") TicTacToe ticTacToe,
      @ForAll("notakto") Notakto notakto,
      @ForAll long seed) {
    assertCanonicalKeepsTheValue(ticTacToe, seed);
    assertCanonicalKeepsTheValue(notakto, seed);
  }

  private static <B extends Board> void assertCanonicalKeepsTheValue(
      Rules<B, Cell> rules, long seed) {
    B board = RandomPlay.until(rules, 8, seed);
    PlainMinimax<B, Cell> minimax = new PlainMinimax<>(rules);
    assertEquals(minimax.of(board), minimax.of(rules.canonical(board)));
  }

  static Stream<Rules<?, ?>> games() {
    return Stream.of(
        TicTacToe.ofSize(1),
        TicTacToe.ofSize(3),
        TicTacToe.of(2, 5, 2),
        TicTacToe.of(4, 4, 3).misere(),
        TicTacToe.of(5, 5, 4),
        TicTacToe.of(19, 19, 5),
        Notakto.ofSize(4),
        Notakto.ofSize(3).withBoards(3),
        Notakto.ofSize(2).withBoards(32),
        Notakto.ofSize(9).withLine(3));
  }

  @ParameterizedTest
  @MethodSource("games")
  void ourGamesConform(Rules<?, ?> rules) {
    Conformance.check(rules, 0, 8);
  }
}
