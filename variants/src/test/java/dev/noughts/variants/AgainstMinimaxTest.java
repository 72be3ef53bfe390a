package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.common.collect.Sets;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.ai.limits.Limits;
import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Theorem;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every fast path and pruning rule, alone and together, against plain minimax. */
class AgainstMinimaxTest {
  @Provide
  Arbitrary<TicTacToe> ticTacToe() {
    return Arbitraries.of(
        TicTacToe.of(3, 4, 3).torus(),
        TicTacToe.ofSize(4).torus(),
        TicTacToe.of(5, 6, 4).torus(),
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
        Notakto.of(1, 7).withLine(3),
        Notakto.of(3, 5),
        Notakto.of(4, 2).withBoards(3),
        Notakto.of(6, 4).withLine(5),
        Notakto.ofSize(5),
        Notakto.ofSize(5).withLine(4),
        Notakto.ofSize(6),
        Notakto.ofSize(7),
        Notakto.ofSize(9));
  }

  @Provide
  Arbitrary<MarkGame> madeLines() {
    return Arbitraries.oneOf(
        ticTacToe(),
        Arbitraries.<MarkGame>of(
            Qubic.ofSize(3),
            Qubic.ofSize(4),
            Gomoku.ofSize(6).exact(),
            Gomoku.ofSize(7).exact(),
            Gomoku.ofSize(9).exact(),
            Gomoku.ofSize(9)));
  }

  private static Rules<TicTacToe.Position, Cell> without(MarkGame game, Set<Theorem> off) {
    Set<Theorem> theorems = Sets.difference(Theorem.holdingFor(game.lines), off);
    return Rehooked.plain(game)
        .withCursor(() -> Optional.of(new MakerMakerCursor<>(game.view(), theorems)));
  }

  @Property(seed = "1", tries = 250)
  void lineGamesWithAnyTheoremsOff(
      @ForAll("madeLines") MarkGame game, @ForAll Set<Theorem> off, @ForAll long seed) {
    Rules<TicTacToe.Position, Cell> rules = without(game, off);
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 9, seed));
  }

  /**
   * Without its threat search the cursor settles little, so the searches over threats do the work.
   */
  @Property(seed = "8", tries = 150)
  void eachProofMethodAlone(
      @ForAll @IntRange(max = 3) int size, @ForAll boolean threatSearch, @ForAll long seed) {
    MarkGame game =
        List.of(
                TicTacToe.of(3, 4, 3),
                TicTacToe.of(4, 4, 3),
                TicTacToe.of(5, 5, 4),
                Gomoku.ofSize(7).exact())
            .get(size);
    Rules<TicTacToe.Position, Cell> rules =
        without(game, threatSearch ? Set.of() : Set.of(Theorem.THREAT_SPACE_SEARCH));
    TicTacToe.Position board = RandomPlay.until(rules, 9, seed);
    Set<String> winners = ProofChecks.assertEachMethodAgrees(rules, board, Limits.NONE);
    boolean longWin = new PlainMinimax<>(rules).of(board).plies() >= 3;
    Statistics.collect(
        longWin && winners.containsAll(Set.of("IMMEDIATE_THREATS", "FORCING_MOVES")));
    Statistics.coverage(checker -> checker.check(true).count(count -> count >= 10));
  }

  /** With no hooks the solver still looks for wins in one, and for the blocks that stop them. */
  @Property(seed = "9", tries = 60)
  void lineGamesAsPlainRules(
      @ForAll("ticTacToe") TicTacToe game, @ForAll boolean misere, @ForAll long seed) {
    Rules<TicTacToe.Position, Cell> rules = Rehooked.plain(misere ? game.misere() : game);
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 8, seed));
  }

  @Property(seed = "2", tries = 80)
  void misereTicTacToe(@ForAll("ticTacToe") TicTacToe game, @ForAll long seed) {
    TicTacToe rules = game.misere();
    SolverChecks.assertAgrees(rules, Solver.of(rules), RandomPlay.until(rules, 8, seed));
  }

  @Property(seed = "3", tries = 250)
  void notaktoWithAnyHooksOff(
      @ForAll("notakto") Notakto game,
      @ForAll boolean oracle,
      @ForAll boolean sums,
      @ForAll long seed) {
    Rehooked<Notakto.Position, Cell> rules = Rehooked.plain(game).withCursor(game::newCursor);
    rules = oracle ? rules.withOracle(game::newOracle) : rules;
    rules = sums ? rules.withSums() : rules;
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
    TicTacToe.Position board = quiet(rules, 9, seed);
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
   * These positions are too large for minimax, so the reference is the search without theorems,
   * which is checked against minimax above.
   */
  @Property(seed = "6", tries = 50)
  void theoremsKeepTheValueOfOpenPositions(@ForAll boolean square, @ForAll long seed) {
    TicTacToe rules = square ? TicTacToe.of(5, 5, 4) : TicTacToe.of(4, 6, 4);
    Rules<TicTacToe.Position, Cell> bare = without(rules, EnumSet.allOf(Theorem.class));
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
        TicTacToe.of(20, 20, 5),
        TicTacToe.of(4, 5, 4).torus(),
        TicTacToe.ofSize(3).torus().misere(),
        Gomoku.ofSize(7).exact(),
        Gomoku.ofSize(15),
        Qubic.ofSize(4),
        ConnectFour.of(4, 5),
        ConnectFour.of(6, 7),
        ConnectFour.of(10, 10),
        Notakto.ofSize(4),
        Notakto.ofSize(3).withBoards(3),
        Notakto.ofSize(2).withBoards(32),
        Notakto.of(2, 5).withLine(3).withBoards(2),
        Notakto.ofSize(9).withLine(3));
  }

  /** One game on a large board already has hundreds of positions, each with hundreds of moves. */
  @Tag("slow")
  @ParameterizedTest
  @MethodSource("games")
  void ourGamesConform(Rules<?, ?> rules) {
    Conformance.check(rules, 0, openingMoves(rules) > 60 ? 1 : 5);
  }

  private static <B extends Board> int openingMoves(Rules<B, ?> rules) {
    return rules.legalMoves(rules.initialBoard()).size();
  }
}
