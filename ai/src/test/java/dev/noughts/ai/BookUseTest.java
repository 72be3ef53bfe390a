package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.Settings;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.testing.NimVariant;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import example.games.BreakthroughVariant;
import example.games.HexVariant;
import example.games.KalahVariant;
import example.games.OthelloVariant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookUseTest {
  private static GameRecord<?, ?> game(Variant variant, String... options) {
    Settings settings = Settings.of(variant);
    for (int i = 0; i < options.length; i += 2) {
      settings = settings.with(options[i], options[i + 1]);
    }
    return GameRecord.start(settings);
  }

  @Property(seed = "1", tries = 15)
  void whatIsKeptAgreesWithMinimaxAndSoDoesASolverThatReadsIt(@ForAll long seed)
      throws IOException {
    assertKeepsTheTruth(game(new HexVariant(), "size", "3"), 2, seed);
    assertKeepsTheTruth(game(new KalahVariant(), "pits", "3", "seeds", "2"), 2, seed);
    assertKeepsTheTruth(game(new OthelloVariant(), "size", "4"), 4, seed);
    assertKeepsTheTruth(game(new NimVariant()), 1, seed);
  }

  private static <B extends Board, M extends Move> void assertKeepsTheTruth(
      GameRecord<B, M> game, int plies, long seed) throws IOException {
    NotatedRules<B, M> rules = game.rules();
    B board = RandomPlay.after(rules, plies, seed);
    Path file = Files.createTempFile("noughts", ".book");
    try (Book<B, M> book = Book.keep(file, game)) {
      Solver.Builder<B, M> builder = Solver.builder(rules).book(book);
      var unused =
          (rules instanceof ScoredRules ? builder.withMargin() : builder).build().analyze(board);
      assertTrueOf(book);
      Book<B, M> read = Book.read(file, List.of(game.settings().variant())).as(game);
      Solver<B, M> reader = Solver.builder(rules).book(read).build();
      assertEquals(Optional.empty(), reader.check(read));
      assertNotEquals(Value.UNKNOWN, reader.withNodeLimit(1).solve(board).value());
      SolverChecks.assertAgrees(rules, reader, board);
      SolverChecks.assertAgrees(rules, reader, RandomPlay.after(rules, plies - 1, seed));
    } finally {
      Files.delete(file);
    }
  }

  private static <B extends Board, M extends Move> void assertTrueOf(Book<B, M> book) {
    PlainMinimax<B, M> minimax = new PlainMinimax<>(book.rules());
    for (B board : book.entries().positions()) {
      PlainMinimax.Truth truth = minimax.of(board);
      int sign = truth.value() == Value.WIN ? 1 : truth.value() == Value.LOSS ? -1 : 0;
      int exact = Score.exactly(sign * (Score.END - truth.plies()));
      assertEquals(exact, Score.both(exact, book.entries().bounds(board)), board::toString);
    }
  }

  @Tag("slow")
  @Test
  void aSolveThatKeepsLosingItsTablesStillFinishes(@TempDir Path folder) throws IOException {
    resume(game(new BreakthroughVariant(), "rows", "5", "columns", "4"), folder.resolve("book"));
  }

  private static <B extends Board, M extends Move> void resume(GameRecord<B, M> game, Path file)
      throws IOException {
    B start = game.rules().initialBoard();
    Solution<M> whole =
        Solver.builder(game.rules()).threads(1).withoutDistance().build().solve(start);
    Value value = Value.UNKNOWN;
    int runs = 0;
    for (; value == Value.UNKNOWN && runs < 20; runs++) {
      try (Book<B, M> book = Book.keep(file, game)) {
        Solver.Builder<B, M> builder = Solver.builder(game.rules()).book(book).threads(1);
        value =
            builder.withoutDistance().nodeLimit(whole.nodes() * 3 / 4).build().solve(start).value();
      }
    }
    assertEquals(whole.value(), value);
    assertTrue(runs > 1);
  }

  @Test
  void withAFilledBookBestKeepsEveryValueWithoutASearch(@TempDir Path folder) throws IOException {
    fillAndPlay(game(new HexVariant(), "size", "3"), folder.resolve("book"));
  }

  private static <B extends Board, M extends Move> void fillAndPlay(
      GameRecord<B, M> game, Path file) throws IOException {
    NotatedRules<B, M> rules = game.rules();
    try (Book<B, M> book = Book.keep(file, game)) {
      // In no time nothing is easy, so each position that best can meet needs an entry.
      Solver<B, M> maker = Solver.of(rules);
      assertThrows(
          LimitException.class,
          () -> maker.withNodeLimit(20).fill(book, rules.initialBoard(), Duration.ofNanos(1), 0));
      maker.fill(book, rules.initialBoard(), Duration.ofNanos(1), 0);
      assertTrueOf(book);
      assertTheWinnerIsCoveredAfterEachLoss(book);
      PlainMinimax<B, M> minimax = new PlainMinimax<>(rules);
      Strategy<B, M> best =
          Level.BEST.strategy(Solver.builder(rules).book(book).nodeLimit(1).build(), 1);
      Strategy<B, M> checked =
          board -> {
            M move = best.choose(board);
            assertEquals(
                minimax.of(board).value(), minimax.of(rules.apply(board, move)).value().opposite());
            return move;
          };
      Match.between(rules, checked, Level.RANDOM.strategy(rules, 1))
          .swappingSeats()
          .onGame(result -> assertEquals(Optional.empty(), result.forfeit()))
          .play(100);
    }
  }

  private static <B extends Board, M extends Move> void assertTheWinnerIsCoveredAfterEachLoss(
      Book<B, M> book) {
    Rules<B, M> rules = book.rules();
    List<B> won =
        book.entries().all().stream()
            .filter(entry -> Score.upper(entry.bounds()) < 0)
            .map(Entry::board)
            .flatMap(lost -> rules.legalMoves(lost).stream().map(move -> rules.apply(lost, move)))
            .filter(next -> rules.outcome(next).isEmpty())
            .filter(next -> Solver.of(rules).solve(next).plies().orElseThrow() > 1)
            .toList();
    assertFalse(won.isEmpty());
    for (B board : won) {
      assertTrue(book.entries().move(board, rules.legalMoves(board)).isPresent(), "in " + board);
    }
  }
}
