package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.ai.Solver;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Renju;
import dev.noughts.variants.TicTacToe.Position;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

class RenjuTheoremsTest {
  private static final int SIDE = 8;
  private static final Renju RULES = Renju.ofSize(SIDE);
  private static final Box BOX = Box.rectangle(SIDE, SIDE, 5).with(Box.Kind.RENJU);
  private static final Marks NONE = Marks.none(BOX.lines());

  /** Returns a position with no four on it, and with X crowding the middle so that it has fouls. */
  private static Position crowded(int empty, long seed, Predicate<Patterns> wanted) {
    Random random = new Random(seed);
    Patterns patterns = new Patterns(BOX);
    while (true) {
      patterns.moveTo(NONE);
      char[] marks = ".".repeat(SIDE * SIDE).toCharArray();
      double[] centrality =
          IntStream.range(0, marks.length)
              .mapToDouble(it -> 6 * random.nextDouble() - offCentre(it))
              .toArray();
      List<Integer> cells = new ArrayList<>(IntStream.range(0, marks.length).boxed().toList());
      Collections.shuffle(cells, random);
      cells.removeAll(cells.stream().filter(it -> offCentre(it) < 4).limit(empty * 2 / 3).toList());
      cells.sort(Comparator.comparingDouble(it -> -centrality[it]));
      int made = 0;
      while (made < marks.length - empty && markOne(patterns, made % 2, cells, marks)) {
        made++;
      }
      if (made == marks.length - empty && wanted.test(patterns)) {
        Position board =
            RULES.parseBoard(String.join("/", Splitter.fixedLength(SIDE).split(new String(marks))));
        if (RULES.outcome(board).isEmpty()) {
          return board;
        }
      }
    }
  }

  private static double offCentre(int cell) {
    int row = cell / SIDE;
    return Math.hypot(row - (SIDE - 1) / 2.0, cell % SIDE - (SIDE - 1) / 2.0);
  }

  /** X takes the first cell that makes no four and no foul, and O the last. */
  private static boolean markOne(Patterns patterns, int side, List<Integer> cells, char[] marks) {
    for (int i = 0; i < cells.size(); i++) {
      int cell = cells.get(side == 0 ? i : cells.size() - 1 - i);
      patterns.mark(side, cell);
      boolean tooLong =
          IntStream.range(0, RotatedBitboards.DIRECTIONS)
              .anyMatch(
                  it ->
                      patterns.lanes.crossesBeside(cell, it, 1)
                              + patterns.lanes.crossesBeside(cell, it, -1)
                          >= 4);
      if (patterns.count(side, Threat.FIVE) == 0 && !(side == 0 && tooLong)) {
        marks[cell] = side == 0 ? 'X' : 'O';
        return cells.remove((Integer) cell);
      }
      patterns.unmark(side, cell);
    }
    return false;
  }

  private static boolean hasFoul(Patterns patterns) {
    return patterns.count(0, Threat.DOUBLE_THREE) > 0;
  }

  private static Cursor<Position, Cell> cursorOn(Position board) {
    Cursor<Position, Cell> cursor = RULES.newCursor().orElseThrow();
    cursor.moveTo(board);
    return cursor;
  }

  private static List<Cell> decoded(Cursor<Position, Cell> cursor, MoveList moves) {
    return Arrays.stream(moves.toArray()).mapToObj(cursor::decode).toList();
  }

  @Property(seed = "1", tries = 300)
  void theForbiddenCellsAreThoseOfAPlainReading(
      @ForAll long seed, @ForAll @IntRange(min = 8, max = 25) int pairs) {
    Position board = crowded(2 * pairs, seed, RenjuTheoremsTest::hasFoul);
    PlainRenju plain = new PlainRenju(board.toString());
    Set<Cell> allowed =
        Set.copyOf(
            IntStream.range(0, SIDE * SIDE)
                .mapToObj(it -> Cell.of(it / SIDE + 1, it % SIDE + 1))
                .filter(
                    it ->
                        board.owner(it).isEmpty()
                            && !plain.isForbidden(it.row() - 1, it.column() - 1))
                .toList());
    assertEquals(allowed, Set.copyOf(RULES.legalMoves(board)));
    MoveList moves = new MoveList();
    cursorOn(board).legalMoves(moves);
    assertEquals(allowed, Set.copyOf(decoded(cursorOn(board), moves)));
  }

  @Property(seed = "2", tries = 30)
  void everyClaimInACrowdedEndingAgreesWithMinimax(@ForAll long seed, @ForAll boolean crossesMove) {
    assertEveryClaimHolds(crowded(crossesMove ? 8 : 7, seed, it -> hasFoul(it) && it.hasFour(1)));
  }

  @Property(seed = "5", tries = 30)
  void everyClaimAroundAPassAgreesWithMinimax(@ForAll long seed) {
    assertEveryClaimHolds(
        new Random(seed)
            .longs()
            .mapToObj(it -> crowded(6, it, RenjuTheoremsTest::hasFoul))
            .filter(
                start ->
                    PlainMinimax.reachable(RULES, start).stream()
                        .anyMatch(it -> it.toString().endsWith("@X")))
            .findFirst()
            .orElseThrow());
  }

  private static void assertEveryClaimHolds(Position start) {
    PlainMinimax<Position, Cell> minimax = new PlainMinimax<>(RULES);
    Cursor<Position, Cell> cursor = cursorOn(start);
    for (Position board : PlainMinimax.reachable(RULES, start)) {
      cursor.moveTo(board);
      assertEquals(RULES.outcome(board), Optional.ofNullable(cursor.outcome()));
      assertEquals(board, RULES.parseBoard(board.toString()));
      for (int plies :
          cursor.outcome() == null
              ? List.of(1, 2, 3, 4, 5, Cursor.UNLIMITED)
              : List.<Integer>of()) {
        for (Player player : Player.values()) {
          assertClaimsHold(cursor, board, player, plies, minimax);
        }
      }
    }
    SolverChecks.assertAgrees(RULES, Solver.of(RULES), start);
  }

  private static void assertClaimsHold(
      Cursor<Position, Cell> cursor,
      Position board,
      Player player,
      int plies,
      PlainMinimax<Position, Cell> minimax) {
    Value wanted = player == board.toMove() ? Value.WIN : Value.LOSS;
    Predicate<PlainMinimax.Truth> wins = it -> it.value() == wanted && it.plies() <= plies;
    boolean truth = wins.test(minimax.of(board));
    assertTrue(
        !truth || minimax.of(board).plies() <= cursor.longestWin(player, plies), board::toString);
    Verdict verdict = cursor.canForceWin(player, plies);
    assertTrue(verdict == Verdict.UNKNOWN || (verdict == Verdict.YES) == truth, board::toString);
    MoveList moves = new MoveList();
    if (cursor.relevantMoves(player, plies, moves)) {
      assertTrue(
          decoded(cursor, moves).stream().anyMatch(it -> wins.test(minimax.of(board, it)) == truth),
          board::toString);
    }
  }

  /** A crowded board has no moves to spare, so O's theorems need open ones and a limit on depth. */
  @Property(seed = "3", tries = 15)
  void everyMoveThatIgnoresAnOpenThreeLoses(@ForAll long seed, @ForAll boolean crossesMove) {
    int waiter = crossesMove ? 1 : 0;
    Position board =
        crowded(
            crossesMove ? 36 : 35,
            seed,
            it ->
                it.count(waiter, Threat.OPEN_FOUR) > 0
                    && it.count(1 - waiter, Threat.OPEN_FOUR) == 0
                    && new RenjuThreats(it).listUrgent(1 - waiter, new MoveList()));
    Cursor<Position, Cell> cursor = cursorOn(board);
    MoveList moves = new MoveList();
    cursor.relevantMoves(board.toMove(), Cursor.UNLIMITED, moves);
    for (Cell move : RULES.legalMoves(board)) {
      assertTrue(
          decoded(cursor, moves).contains(move)
              || winsWithin(RULES.apply(board, move), board.toMove().opponent(), 3));
    }
  }

  @Property(seed = "4", tries = 2)
  @Tag("slow")
  void twoThreesOfNoughtsWinIfCrossesHaveNoFour(@ForAll long seed) {
    Position board =
        crowded(
            45,
            seed,
            it ->
                !it.hasFour(1)
                    && new VcfSearch(it, new RenjuThreats(it)).wins(1, Cursor.UNLIMITED));
    assertTrue(winsWithin(board, Player.SECOND, 5));
  }

  private static boolean winsWithin(Position board, Player player, int plies) {
    Optional<Outcome> outcome = RULES.outcome(board);
    if (outcome.isPresent() || plies == 0) {
      return outcome.equals(Optional.of(Outcome.winFor(player)));
    }
    Predicate<Cell> wins = move -> winsWithin(RULES.apply(board, move), player, plies - 1);
    return board.toMove() == player
        ? RULES.legalMoves(board).stream().anyMatch(wins)
        : RULES.legalMoves(board).stream().allMatch(wins);
  }
}
