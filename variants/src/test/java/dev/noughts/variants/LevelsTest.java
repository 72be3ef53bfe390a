package dev.noughts.variants;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Comparators;
import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.testing.Child;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
  private static final TicTacToe GOMOKU = TicTacToe.of(15, 15, 5);

  private static <B extends Board, M extends Move> Strategy<B, M> player(
      Rules<B, M> rules, int level, long seed) {
    return Level.of(level).strategy(Solver.of(rules), seed);
  }

  private static double score(Match.Tally tally) {
    return (tally.firstWins() + tally.draws() / 2.0) / tally.games();
  }

  private static <B extends Board, M extends Move> double score(
      Rules<B, M> rules, int level, int other, int games) {
    return score(
        Match.between(rules, player(rules, level, 1), player(rules, other, 2))
            .swappingSeats()
            .play(games));
  }

  private static <B extends Board, M extends Move> Match.Tally childAgainst(
      Rules<B, M> rules, Level level, int games) {
    return Match.between(rules, new Child<>(rules, 1), level.strategy(Solver.of(rules), 2))
        .swappingSeats()
        .play(games);
  }

  static Stream<String> builtInGames() {
    return ServiceLoader.load(Variant.class).stream().map(it -> it.get().name());
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("builtInGames")
  void aChildBeatsLevelOneAndHoldsItsOwnAgainstEasy(String name) {
    Variant game =
        ServiceLoader.load(Variant.class).stream()
            .map(Supplier::get)
            .filter(it -> it.name().equals(name))
            .findFirst()
            .orElseThrow();
    Rules<?, ?> rules = game.rules(Settings.of(game));
    int games = name.equals("renju") ? 30 : 150; // Its rules are slow on a crowded board.
    Match.Tally lowest = childAgainst(rules, Level.of(1), games);
    assertTrue(lowest.firstWins() >= 0.75 * games, lowest.toString());
    Match.Tally easy = childAgainst(rules, Level.EASY, games);
    assertTrue(score(easy) >= 0.45, easy.toString());
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(ints = {6, 9, 12})
  void theStepsAreEven(int level) {
    Rules<?, ?> withoutHooks = Rehooked.plain(TicTacToe.of(5, 5, 4));
    for (Rules<?, ?> rules : List.of(Notakto.ofSize(4), ConnectFour.of(6, 7), withoutHooks)) {
      assertTrue(score(rules, level, level - 1, 100) <= 0.8, rules.toString());
      assertTrue(score(rules, level, level - 5, 100) >= 0.65, rules.toString());
    }
  }

  @Tag("slow")
  @Test
  void aPerfectPlayerWinsLessAndLessAtTicTacToe() {
    TicTacToe rules = TicTacToe.ofSize(3);
    Strategy<TicTacToe.Position, Cell> perfect = Level.BEST.strategy(Solver.of(rules), 1);
    List<Integer> losses =
        Stream.of(1, 5, 9, 13, 20)
            .map(
                level ->
                    Match.between(rules, perfect, player(rules, level, 2))
                        .swappingSeats()
                        .play(100)
                        .firstWins())
            .toList();
    assertTrue(Comparators.isInStrictOrder(losses, Comparator.reverseOrder()), losses.toString());
    assertEquals(0, losses.get(4));
  }

  private static <B extends Board> long timesIn100(
      Rules<B, Cell> rules, int level, B board, Predicate<Cell> wanted) {
    Strategy<B, Cell> player = player(rules, level, 1);
    return Stream.generate(() -> player.choose(board)).limit(100).filter(wanted).count();
  }

  private static TicTacToe.Position gomoku(String moves) {
    return GameRecord.of(Game.start(GOMOKU), ServiceLoader.load(Variant.class))
        .withMoves(moves)
        .game()
        .board();
  }

  @Test
  @Tag("slow")
  void aLoudThreatIsSeenSoonerThanAQuietOne() {
    TicTacToe.Position ownFour = gomoku("8,5 8,4 8,6 9,9 8,7 6,6 8,8 5,9");
    TicTacToe.Position four = gomoku("8,5 8,4 8,6 9,9 8,7 6,6 8,8");
    TicTacToe.Position three = gomoku("8,6 9,9 8,7 6,6 8,8");
    Predicate<Cell> onTheEnd = Cell.of(8, 9)::equals;
    assertTrue(timesIn100(GOMOKU, 1, ownFour, onTheEnd) >= 85);
    long fours = timesIn100(GOMOKU, 5, four, onTheEnd);
    long threes = timesIn100(GOMOKU, 5, three, onTheEnd.or(Cell.of(8, 5)::equals));
    assertTrue(threes + 20 < fours && fours < 95, threes + " and " + fours);
    assertEquals(100, timesIn100(GOMOKU, 15, three, onTheEnd.or(Cell.of(8, 5)::equals)));
  }

  @Test
  void evenTheLowestLevelPlaysNearTheAction() {
    Predicate<Cell> near =
        cell -> Math.abs(cell.row() - 4) <= 2 && Math.abs(cell.column() - 12) <= 2;
    assertEquals(100, timesIn100(GOMOKU, 1, gomoku("4,12"), near));
  }

  @Property(seed = "32", tries = 25)
  void aMoveDoesNotDependOnWhatTheSolverKnows(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 16) int level) {
    assertSameFromAnySolver(ConnectFour.of(5, 5), Level.of(level), seed);
    assertSameFromAnySolver(new DotsAndBoxes(2, 2), Level.of(level), seed);
  }

  private static <B extends Board, M extends Move> void assertSameFromAnySolver(
      Rules<B, M> rules, Level level, long seed) {
    B board = RandomPlay.after(rules, 5, seed);
    Solver<B, M> old = Solver.builder(rules).timeLimit(Duration.ofMinutes(1)).threads(2).build();
    var unused = old.analyze(board);
    var unusedMove = level.strategy(old, seed + 1).choose(board);
    assertEquals(
        level.strategy(Solver.of(rules), seed).choose(board),
        level.strategy(old, seed).choose(board));
  }

  @Test
  void theDialEndsAtOneAndTwenty() {
    assertEquals(
        "A level is from 1 to 20, not 21",
        assertThrows(IllegalArgumentException.class, () -> Level.of(21)).getMessage());
    assertThrows(IllegalArgumentException.class, () -> Level.of(0));
    assertEquals(
        "[random, level:3, level:20, best]",
        Stream.of(Level.BEST, Level.of(20), Level.RANDOM, Level.EASY).sorted().toList().toString());
  }

  @Test
  void aHighLevelStillPlaysWellUnderALowLimit() {
    Solver<TicTacToe.Position, Cell> solver = Solver.builder(GOMOKU).nodeLimit(600).build();
    Strategy<TicTacToe.Position, Cell> player = Level.of(17).strategy(solver, 1);
    TicTacToe.Position four = gomoku("8,5 8,4 8,6 9,9 8,7 6,6 8,8");
    assertEquals(
        Set.of(Cell.of(8, 9)),
        Stream.generate(() -> player.choose(four)).limit(50).collect(toSet()));
  }
}
