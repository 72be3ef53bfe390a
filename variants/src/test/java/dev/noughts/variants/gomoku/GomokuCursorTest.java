package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.eval.MoveOrder;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GomokuCursorTest {
  private static final int SIDE = 9;
  private static final int EMPTY_CELLS = 9;

  /** A board that is full but for a few cells along some lines, and what the cursor sees there. */
  private record Endgame(Gomoku rules, TicTacToe.Position board, Patterns patterns) {
    static Endgame where(boolean exact, long seed, Predicate<Patterns> wanted) {
      Gomoku rules = exact ? Gomoku.ofSize(SIDE).exact() : Gomoku.ofSize(SIDE);
      GomokuCursor<TicTacToe.Position, Cell> cursor =
          (GomokuCursor<TicTacToe.Position, Cell>) rules.newCursor().orElseThrow();
      Random random = new Random(seed);
      while (true) {
        cursor.moveTo(rules.initialBoard());
        List<Cell> moves = fill(cursor, random);
        if (moves.size() == SIDE * SIDE - EMPTY_CELLS && wanted.test(cursor.patterns)) {
          TicTacToe.Position board = rules.initialBoard();
          for (Cell move : moves) {
            board = rules.apply(board, move);
          }
          return new Endgame(rules, board, cursor.patterns);
        }
      }
    }

    /** Marks all but a cluster of cells, as long as it can without leaving a five to be made. */
    private static List<Cell> fill(GomokuCursor<TicTacToe.Position, Cell> cursor, Random random) {
      List<Integer> cells = new ArrayList<>(IntStream.range(0, SIDE * SIDE).boxed().toList());
      Collections.shuffle(cells, random);
      cells.removeAll(cells.stream().filter(Endgame::isCentral).limit(EMPTY_CELLS).toList());
      List<Cell> moves = new ArrayList<>();
      for (int i = 0; i < cells.size(); i++) {
        int cell = cells.get(i);
        if (cursor.patterns.threat(moves.size() % 2, cell) != Threat.FIVE) {
          moves.add(cursor.decode(cell));
          cursor.play(cells.remove(i));
          i = -1;
        }
      }
      return cursor.patterns.isForced(1) ? List.of() : moves;
    }

    private static boolean isCentral(int cell) {
      return Math.abs(cell / SIDE - SIDE / 2) <= 2 && Math.abs(cell % SIDE - SIDE / 2) <= 2;
    }
  }

  @Property(seed = "1", tries = 40)
  void aVictoryByContinuousFoursWins(@ForAll long seed, @ForAll boolean exact) {
    Endgame end =
        Endgame.where(
            exact,
            seed,
            it ->
                it.count(0, Threat.OPEN_FOUR) == 0
                    && new VcfSearch(it, new GomokuThreats(it)).wins(0, Cursor.UNLIMITED));
    assertEquals(Value.WIN, new PlainMinimax<>(end.rules).of(end.board).value());
  }

  @Test
  void twoFoursThatMakeAThreeOnlyTogetherAreSeenToWin() {
    Gomoku rules = Gomoku.ofSize(15);
    Cursor<TicTacToe.Position, Cell> cursor = rules.newCursor().orElseThrow();
    String blockedThrees = "c8 b8 d8 l10 e8 o1 i10 o4 j10 m1 k10 o15";
    // The fours on g8 and g10 make an open three with g11, and nothing with a15.
    cursor.moveTo(rules.parseBoard(blockedThrees + " g11 a1"));
    assertEquals(Verdict.YES, cursor.canForceWin(Player.FIRST, Cursor.UNLIMITED));
    cursor.moveTo(rules.parseBoard(blockedThrees + " a15 a1"));
    assertEquals(Verdict.UNKNOWN, cursor.canForceWin(Player.FIRST, Cursor.UNLIMITED));
  }

  @Property(seed = "2", tries = 30)
  void theDefencesToAnOpenThreeHoldABestOne(@ForAll long seed, @ForAll boolean exact) {
    Endgame end = Endgame.where(exact, seed, it -> it.count(1, Threat.OPEN_FOUR) > 0);
    PlainMinimax<TicTacToe.Position, Cell> minimax = new PlainMinimax<>(end.rules);
    List<Cell> candidates = new MoveOrder<>(withModel(end.rules)).candidates(end.board);
    assertTrue(
        candidates.stream()
            .anyMatch(it -> minimax.of(end.board, it).value() == minimax.of(end.board).value()));
  }

  @Property(seed = "34", tries = 60)
  void everyMoveThatAProofLeavesOutAfterAnOpenThreeLoses(@ForAll long seed, @ForAll boolean exact) {
    Endgame end =
        Endgame.where(
            exact,
            seed,
            it ->
                it.count(1, Threat.OPEN_FOUR) > 0
                    && it.count(0, Threat.OPEN_FOUR) + it.count(0, Threat.FIVE) == 0
                    && !it.isForced(0));
    Cursor<TicTacToe.Position, Cell> cursor = end.rules.newCursor().orElseThrow();
    cursor.moveTo(end.board);
    MoveList relevant = new MoveList();
    assertTrue(cursor.relevantMoves(Player.SECOND, Cursor.UNLIMITED, relevant));
    List<Cell> leftOut = new ArrayList<>(end.rules.legalMoves(end.board));
    IntStream.of(relevant.toArray()).mapToObj(cursor::decode).forEach(leftOut::remove);
    PlainMinimax<TicTacToe.Position, Cell> minimax = new PlainMinimax<>(end.rules);
    leftOut.forEach(move -> assertEquals(Value.LOSS, minimax.of(end.board, move).value()));
  }

  @Property(seed = "3", tries = 20)
  void theSolverAgreesWithMinimax(@ForAll long seed, @ForAll boolean exact) {
    Endgame end = Endgame.where(exact, seed, it -> it.hasFour(0));
    SolverChecks.assertAgrees(end.rules, Solver.of(end.rules), end.board);
  }

  @Property(seed = "4", tries = 30)
  void patternsKeptMarkByMarkEqualFreshOnes(@ForAll long seed, @ForAll boolean exact) {
    Gomoku rules = exact ? Gomoku.ofSize(SIDE).exact() : Gomoku.ofSize(SIDE);
    EvaluatedCursor<TicTacToe.Position, Cell> followed = withModel(rules);
    Cursor<TicTacToe.Position, Cell> kept = followed.cursor();
    EvaluatedCursor<TicTacToe.Position, Cell> fresh = withModel(rules);
    List<Integer> cells = new ArrayList<>(IntStream.range(0, SIDE * SIDE).boxed().toList());
    Collections.shuffle(cells, new Random(seed));
    TicTacToe.Position board = rules.initialBoard();
    kept.moveTo(board);
    for (int i = 0; kept.outcome() == null; i++) {
      fresh.cursor().moveTo(board);
      kept.play(cells.get(cells.size() - 1));
      kept.undo(cells.get(cells.size() - 1));
      assertEquals(fresh.evaluator().value(), followed.evaluator().value());
      board = rules.apply(board, kept.decode(cells.get(i)));
      kept.play(cells.get(i));
    }
    assertEquals(rules.outcome(board), Optional.of(kept.outcome()));
  }

  private static EvaluatedCursor<TicTacToe.Position, Cell> withModel(Gomoku rules) {
    return Evaluation.shippedOrEstimate(rules).on(rules.newCursor().orElseThrow());
  }
}
