package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.LongFunction;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest {
  private static final TicTacToe GOMOKU = TicTacToe.of(15, 15, 5);

  @ParameterizedTest
  @EnumSource
  void bestNeverLosesAgainstAnySequenceOfMoves(Player seat) {
    TicTacToe rules = TicTacToe.ofSize(3);
    Strategy<TicTacToe.Position, Cell> best = Level.BEST.strategy(Solver.of(rules), 1);
    Deque<TicTacToe.Position> open = new ArrayDeque<>(List.of(rules.initialBoard()));
    while (!open.isEmpty()) {
      TicTacToe.Position board = open.pop();
      assertNotEquals(Optional.of(Outcome.winFor(seat.opponent())), rules.outcome(board));
      boolean chooses = board.toMove() == seat && rules.outcome(board).isEmpty();
      (chooses ? List.of(best.choose(board)) : rules.legalMoves(board))
          .forEach(move -> open.push(rules.apply(board, move)));
    }
  }

  @Property(seed = "1", tries = 100)
  void bestWinsFastestAndLosesSlowest(@ForAll long seed, @ForAll boolean notakto) {
    Rules<?, Cell> rules = notakto ? Notakto.ofSize(4) : TicTacToe.of(4, 4, 3);
    assertBestIsOptimal(rules, seed);
  }

  private static <B extends Board> void assertBestIsOptimal(Rules<B, Cell> rules, long seed) {
    B board = RandomPlay.until(rules, 10, seed);
    PlainMinimax<B, Cell> minimax = new PlainMinimax<>(rules);
    assertEquals(
        minimax.of(board),
        minimax.of(board, Level.BEST.strategy(Solver.of(rules), seed).choose(board)));
  }

  static List<Level> levels() {
    return List.of(Level.RANDOM, Level.EASY, Level.MEDIUM, Level.BEST);
  }

  @ParameterizedTest
  @MethodSource("levels")
  void aSeedDecidesAmongEqualMoves(Level level) {
    Notakto rules = Notakto.ofSize(4);
    LongFunction<Cell> opening =
        seed -> level.strategy(Solver.of(rules), seed).choose(rules.initialBoard());
    List<Cell> openings = LongStream.range(0, 10).mapToObj(opening).toList();
    assertEquals(openings, LongStream.range(0, 10).mapToObj(opening).toList());
    assertTrue(Set.copyOf(openings).size() > 3, openings.toString());
  }

  @Property(seed = "2", tries = 60)
  void withFewNodesItStillTakesAWinAndAvoidsALoss(
      @ForAll long seed, @ForAll @IntRange(max = 3) int game) {
    List<Rules<?, Cell>> games =
        List.of(
            TicTacToe.of(9, 9, 5),
            TicTacToe.of(9, 9, 4).misere(),
            Notakto.ofSize(9).withLine(3),
            TicTacToe.of(7, 7, 4));
    assertSeesOneMoveAhead(games.get(game), seed);
  }

  private static <B extends Board> void assertSeesOneMoveAhead(Rules<B, Cell> rules, long seed) {
    B board = RandomPlay.after(rules, 10 + Math.floorMod(seed, 25), seed);
    Player mover = board.toMove();
    BiPredicate<B, Player> won =
        (position, player) -> rules.outcome(position).equals(Optional.of(Outcome.winFor(player)));
    ToIntFunction<Cell> merit =
        move -> {
          B next = rules.apply(board, move);
          boolean exposed =
              rules.legalMoves(next).stream()
                  .anyMatch(reply -> won.test(rules.apply(next, reply), mover.opponent()));
          return won.test(next, mover) ? 3 : won.test(next, mover.opponent()) ? 0 : exposed ? 1 : 2;
        };
    Solver<B, Cell> solver = Solver.builder(rules).nodeLimit(1 + Math.floorMod(seed, 20)).build();
    for (Solution<Cell> found : List.of(solver.analyze(board).solution(), solver.solve(board))) {
      assertEquals(
          rules.legalMoves(board).stream().mapToInt(merit).max(),
          found.bestMove().stream().mapToInt(merit).max(),
          board.toString());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 10, 30, 100})
  void anAnalysisBlocksEvenIfTheBlockIsProvedToLose(int nodes) {
    TicTacToe rules = TicTacToe.ofSize(3);
    Analysis<Cell> analysis =
        Solver.builder(rules).nodeLimit(nodes).build().analyze(rules.parseBoard("XO./X../..."));
    assertEquals(Optional.of(Cell.of(3, 1)), analysis.solution().bestMove());
  }

  private static Game<TicTacToe.Position, Cell> gomoku(String moves) {
    Game<TicTacToe.Position, Cell> game = Game.start(GOMOKU);
    for (String move : Splitter.on(' ').split(moves)) {
      game = game.play(GOMOKU.parseMove(game.board(), move));
    }
    return game;
  }

  @Test
  void aWinByThreesIsFoundAndProved() {
    Solution<Cell> solution =
        Solver.builder(GOMOKU)
            .nodeLimit(200_000)
            .withoutDistance()
            .build()
            .solve(gomoku("9,8 10,7 8,7 9,6 8,5 10,9 6,5 1,1").board());
    assertEquals(Value.WIN, solution.value());
  }

  @Test
  void aWinByThreesIsDefendedAgainst() {
    // Every move loses here, most of them at a glance. Only the block at 10,8 holds out for long.
    Game<TicTacToe.Position, Cell> game = gomoku("9,8 10,7 8,7 9,6 8,5 10,9 6,5");

    Solver<TicTacToe.Position, Cell> solver =
        Solver.builder(GOMOKU).nodeLimit(80_000).threads(1).withoutDistance().build();
    Cursor<TicTacToe.Position, Cell> cursor = GOMOKU.newCursor().orElseThrow();
    MoveList candidates = new MoveList();
    cursor.moveTo(game.board());
    cursor.candidateMoves(candidates);
    assertEquals(
        Value.WIN, solver.solve(game.play(cursor.decode(candidates.get(0))).board()).value());
    Cell defence = solver.solve(game.board()).bestMove().orElseThrow();
    assertEquals(Cell.of(10, 8), defence);
  }

  @Tag("slow")
  @Test
  void bestBeatsMediumOnALargeBoardFromEitherSeat() {
    Solver<TicTacToe.Position, Cell> solver =
        Solver.builder(GOMOKU).nodeLimit(30_000).threads(1).build();
    assertEquals(
        new Match.Tally(4, 0, 0),
        Match.between(
                GOMOKU, Level.BEST.strategy(solver, 1), Level.MEDIUM.strategy(Solver.of(GOMOKU), 2))
            .swappingSeats()
            .play(4));
  }
}
