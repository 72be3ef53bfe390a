package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Conformance;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import dev.noughts.variants.Ultimate.Position;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UltimateTest {
  private static final String SENT_TO_7 =
      "X../OOO/O.X+.XO/.OO/O.X+X../..O/XXX+OO./.XO/.O.+XO./X.O/X..+.XX/XXX/...+O../X.X/XXO"
          + "+.X./.OO/..O+.XO/.O./OX.@7";

  private final Ultimate rules = Ultimate.standard();
  private final Cursor<Position, Cell> cursor = rules.newCursor().orElseThrow();

  /** Returns an unfinished position with at most so many empty squares on its open boards. */
  private Position late(int empty, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Position board = rules.initialBoard();
    while (openSquares(board) > empty) {
      List<Cell> moves = rules.legalMoves(board);
      Position next = rules.apply(board, moves.get(random.nextInt(moves.size())));
      board = rules.outcome(next).isEmpty() ? next : rules.initialBoard();
    }
    return board;
  }

  private static long openSquares(Position board) {
    String[] boards = board.toString().split("\\+", -1);
    return IntStream.range(0, 9)
        .filter(which -> board.winner(which + 1).isEmpty())
        .flatMap(which -> boards[which].chars())
        .filter(mark -> mark == '.')
        .count();
  }

  @Tag("slow")
  @Test
  void itConforms() {
    Conformance.check(rules, 0, 6);
  }

  @ParameterizedTest
  @CsvSource({"1,81", "2,720", "3,6336", "4,55080", "5,473256"})
  void theMoveSequencesAreAsPublished(int plies, long count) {
    assertEquals(count, sequences(rules.initialBoard(), plies));
  }

  private long sequences(Position board, int plies) {
    List<Cell> moves = rules.legalMoves(board);
    return plies == 1
        ? moves.size()
        : moves.stream().mapToLong(move -> sequences(rules.apply(board, move), plies - 1)).sum();
  }

  @Property(seed = "1", tries = 40)
  void theSolverAgreesWithMinimax(@ForAll long seed) {
    SolverChecks.assertAgrees(rules, Solver.of(rules), late(10, seed));
  }

  @Property(seed = "2", tries = 40)
  void everyVerdictAndKeyAgreesWithMinimax(@ForAll long seed) {
    PlainMinimax<Position, Cell> minimax = new PlainMinimax<>(rules);
    minimax.of(late(10, seed));
    Map<List<Long>, PlainMinimax.Truth> byKey = new HashMap<>();
    Key key = new Key();
    for (Position board : minimax.positions()) {
      cursor.moveTo(board);
      PlainMinimax.Truth truth = minimax.of(board);
      cursor.key(key);
      assertEquals(truth, byKey.computeIfAbsent(List.of(key.low(), key.high()), unused -> truth));
      for (Player player : cursor.outcome() == null ? Player.values() : new Player[0]) {
        boolean wins = truth.value() == (player == board.toMove() ? Value.WIN : Value.LOSS);
        int plies = wins ? truth.plies() : Cursor.UNLIMITED;
        assertNotEquals(
            wins ? Verdict.NO : Verdict.YES, cursor.canForceWin(player, plies), board::toString);
        if (wins) {
          assertEquals(plies, cursor.longestWin(player, plies), board::toString);
        }
        if (wins && plies > 1) {
          assertNotEquals(Verdict.YES, cursor.canForceWin(player, plies - 1), board::toString);
        }
      }
    }
  }

  /** A play-out has its own copy of the rules, so it is held to the games that the rules allow. */
  @Property(seed = "3", tries = 40)
  void aPlayOutEndsAsSomeGameThatMissesNoWinInOne(@ForAll long seed) {
    Map<Position, Set<Outcome>> endings = new HashMap<>();
    endings(late(10, seed), endings);
    SplittableRandom random = new SplittableRandom(seed);
    endings.forEach(
        (board, possible) -> {
          cursor.moveTo(board);
          for (int i = 0; i < 5 && cursor.outcome() == null; i++) {
            assertTrue(possible.contains(cursor.playOut(random)), board::toString);
          }
        });
  }

  private Set<Outcome> endings(Position board, Map<Position, Set<Outcome>> known) {
    if (!known.containsKey(board)) {
      Set<Outcome> endings = EnumSet.noneOf(Outcome.class);
      rules.outcome(board).ifPresent(endings::add);
      List<Position> next =
          rules.legalMoves(board).stream().map(m -> rules.apply(board, m)).toList();
      List<Position> wins =
          next.stream()
              .filter(it -> rules.outcome(it).flatMap(Outcome::winner).isPresent())
              .toList();
      (wins.isEmpty() ? next : wins).forEach(it -> endings.addAll(endings(it, known)));
      known.put(board, endings);
    }
    return known.get(board);
  }

  /** Two of the three moves let the opponent win at once, and the third wins by force. */
  @Test
  void aPlayOutAndTheMoveOrderAvoidHandingOverTheGame() {
    cursor.moveTo(rules.parseBoard(SENT_TO_7));
    SplittableRandom random = new SplittableRandom(0);
    for (int i = 0; i < 50; i++) {
      assertEquals(Outcome.winFor(cursor.toMove()), cursor.playOut(random));
    }
    MoveList moves = new MoveList();
    cursor.legalMoves(moves);
    assertEquals(new Cell(7, 2, 2), cursor.decode(moves.get(0)));
  }

  @Test
  void thePictureShowsWhoWonEachBoardAndWhereToPlay() {
    assertEquals(
        """
        -- Board 1 ---+--- Board 2 ---+--- Board 3 --
            X . .     |     . X O     |     X . .
            O O O     |     . O O     |     . . O
            O . X     |     O . X     |     X X X
            O won     |     O won     |     X won
        -- Board 4 ---+--- Board 5 ---+--- Board 6 --
            O O .     |     X O .     |     . X X
            . X O     |     X . O     |     X X X
            . O .     |     X . .     |     . . .
                      |     X won     |     X won
        -- Board 7 ---+--- Board 8 ---+--- Board 9 --
            O . .     |     . X .     |     . X O
            X . X     |     . O O     |     . O .
            X X O     |     . . O     |     O X .
        ^ play here ^ |               |     O won""",
        rules.render(rules.parseBoard(SENT_TO_7)));
  }

  @Test
  void theFirstMovesAreFifteenUpToSymmetry() {
    Position start = rules.initialBoard();
    assertEquals(
        15,
        rules.legalMoves(start).stream()
            .map(move -> rules.canonical(rules.apply(start, move)))
            .distinct()
            .count());
  }

  @Property(seed = "4", tries = 100)
  void whatAGameReachesReadsBackHoweverItIsTyped(@ForAll long seed) {
    Position board = RandomPlay.after(rules, Math.floorMod(seed, 70), seed);
    String typed =
        board.toString().replace('X', 'x').replace('.', '*').replace('/', ' ').replace("@", " @ ");
    assertEquals(board, rules.parseBoard("\uFEFF " + typed.replace("+", " + ") + "\r\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          X../.../...                 | @0   | from 1 to 9 after @, not '0'
          X../.../...                 | @1@1 | not '1@1'
          X../.../...                 | +    | has 10 boards
          X../.../...                 | ''   | a free choice of board; end the position with @1
          X../.../...                 | @2   | cannot lead to board 2; end the position with @1
          .../.../...                 | @5   | The first move may be in any board
          O../.../...                 | @1   | There are 0 X and 1 O
          .XO/.../...                 | @3   | No order of moves
          XXX/OOO/...                 | ''   | Both sides have a line in board 1
          XXX/.../XXX+OO./OO./..O     | ''   | after a line had won board 1
          XXX/OO./...                 | @1   | Board 1 is closed; leave out @1
          XXX/OO./...+XXX/OO./...+XXX/OO./O.O             | @4 | The game is over; leave out @4
          XXX/OO./...+XXX/OO./O..+XXX/OO./O.O             | '' | after X had won the game
          XXX/.../...+XXX/.../...+XXX/.../...+OOO/.../...+OOO/.../...+OOO/.../... | '' | three boards
          """)
  void aBadPositionIsRefusedWithTheCause(String first, String end, String cause) {
    String text = first + "+.../.../...".repeat(9 - first.split("\\+").length) + end;
    String message =
        assertThrows(NotationException.class, () -> rules.parseBoard(text)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8 1 1   | The move must be in board 7
          711     | That square is taken
          (7,4,1) | Row out of range
          2 2     | Expected a board, row and column, such as 1 2 3
          """)
  void aBadMoveIsRefusedWithTheCause(String move, String cause) {
    Position board = rules.parseBoard(SENT_TO_7);
    assertEquals(
        cause,
        assertThrows(
                IllegalArgumentException.class,
                () -> rules.apply(board, rules.parseMove(board, move)))
            .getMessage());
  }

  @Test
  void whoIsSentToAClosedBoardChoosesAnOpenOne() {
    Position board = rules.initialBoard();
    for (String move : "112 211 113 311 111".split(" ", -1)) {
      board = rules.apply(board, rules.parseMove(board, move));
    }
    Position free = board;
    assertEquals(Optional.of(Player.FIRST), free.winner(1));
    assertEquals(Optional.empty(), free.winner(2));
    assertEquals(Optional.of(Player.SECOND), free.owner(new Cell(2, 1, 1)));
    assertEquals(70, rules.legalMoves(free).size());
    assertEquals(
        "That board is closed",
        assertThrows(IllegalMoveException.class, () -> rules.apply(free, new Cell(1, 3, 3)))
            .getMessage());
  }

  @Test
  void aPositionThatNoughtsBeganIsOfferedSwappedAndWithItsTarget() {
    String rest = "../.../..." + "+.../.../...".repeat(8);
    Exception refusal = assertThrows(NotationException.class, () -> rules.parseBoard("O" + rest));
    assertTrue(String.valueOf(refusal.getMessage()).endsWith("swap the marks: X" + rest + "@1"));
  }
}
