package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.io.Resources;
import dev.noughts.ai.Book;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.testing.RandomPlay;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedBooksTest {
  private static final ConnectFour CONNECT_FOUR = ConnectFour.of(6, 7);
  private static final Qubic QUBIC = Qubic.ofSize(4);

  private static final Gomoku GOMOKU = Gomoku.ofSize(15);

  @TempDir Path folder;

  @Test
  void aSampleOfConnectFoursBookIsProvedAfresh() throws IOException {
    assertSampleHolds(CONNECT_FOUR, 13, 25);
  }

  @Test
  @Tag("slow")
  void aSampleOfQubicsBookIsProvedAfresh() throws IOException {
    assertSampleHolds(QUBIC, 8, 2);
  }

  @Test
  @Tag("slow")
  void aSampleOfGomokusBookIsProvedAfresh() throws IOException {
    assertSampleHolds(GOMOKU, 14, 8);
  }

  @Test
  void gomokusBookHasAWinAfterEveryFirstReply() {
    var solver = Solver.builder(GOMOKU).nodeLimit(1).withoutDistance().build();
    TicTacToe.Position centre = GOMOKU.parseBoard("h8");
    assertEquals(
        centre,
        GOMOKU.apply(
            GOMOKU.initialBoard(), Level.BEST.strategy(solver, 1).choose(GOMOKU.initialBoard())));
    for (Cell reply : GOMOKU.legalMoves(centre)) {
      assertEquals(Value.WIN, solver.solve(GOMOKU.apply(centre, reply)).value(), reply.toString());
    }
  }

  @Test
  void aPlayerThatTheBookCallsLostStillSearchesForItsDefence() {
    TicTacToe.Position centre = GOMOKU.parseBoard("h8");

    var solver = Solver.builder(GOMOKU).nodeLimit(50_000).threads(1).withoutDistance().build();
    assertEquals(Value.LOSS, solver.solve(centre).value());
    Cell reply = Level.BEST.strategy(solver, 1).choose(centre);
    assertEquals(1, Math.max(Math.abs(reply.row() - 8), Math.abs(reply.column() - 8)));
    assertTrue(solver.solve(centre).nodes() > 10_000);
  }

  /** Entries with few marks take minutes; {@code noughts verify} proves them all. */
  private void assertSampleHolds(NotatedRules<?, ?> rules, int leastMarks, int count)
      throws IOException {
    byte[] content = Resources.toByteArray(rules.openingBookResource().orElseThrow());
    assertTrue(content.length < 1_000_000);
    List<String> lines = new String(content, StandardCharsets.UTF_8).lines().toList();
    List<String> late =
        lines.stream()
            .filter(line -> CharMatcher.anyOf("XO").countIn(line) >= leastMarks)
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(late, new Random(1));
    List<String> sample = new ArrayList<>(lines.subList(0, lines.indexOf("entries") + 1));
    sample.addAll(late.subList(0, count));
    Book<?, ?> book =
        Book.read(Files.write(folder.resolve("sample"), sample), ServiceLoader.load(Variant.class));
    assertEquals(rules, book.rules());
    assertEquals(Optional.empty(), check(book));
  }

  private static <B extends Board, M extends Move> Optional<String> check(Book<B, M> book) {
    return Solver.builder(book.rules()).threads(1).build().check(book);
  }

  /** The values of the first moves are Allen's (1988), and the distances Pons's. */
  @Test
  void theFirstTwoPliesOfConnectFourNeedNoSearch() {
    var solver = Solver.builder(CONNECT_FOUR).nodeLimit(1000).build();
    assertEquals(
        "LOSS 40, LOSS 42, DRAW 0, WIN 41, DRAW 0, LOSS 42, LOSS 40",
        solver.analyze(CONNECT_FOUR.initialBoard()).moves().values().stream()
            .map(it -> it.value() + " " + it.plies().orElse(0))
            .collect(Collectors.joining(", ")));
    for (int first = 1; first <= 7; first++) {
      for (int second = 1; second <= 7; second++) {
        Solution<?> solution = solver.solve(CONNECT_FOUR.parseBoard(first + " " + second));
        assertTrue(
            solution.value() == Value.DRAW
                || solution.line().size() == solution.plies().orElseThrow());
      }
    }
    for (int seed = 0; seed < 10; seed++) {
      assertEquals(
          4, Level.BEST.strategy(solver, seed).choose(CONNECT_FOUR.initialBoard()).column());
    }
  }

  /** No search reaches these values. Each must follow from those of its moves, though. */
  @Test
  void theBookOfSevenBySevenHasFourPliesThatAgreeWithEachOther() {
    Notakto rules = Notakto.ofSize(7);
    var solver = Solver.builder(rules).nodeLimit(1).withoutDistance().build();
    for (int seed = 0; seed < 200; seed++) {
      Notakto.Position board = RandomPlay.after(rules, seed % 4, seed);
      List<Value> replies =
          rules.legalMoves(board).stream()
              .map(it -> solver.solve(rules.apply(board, it)).value())
              .toList();
      assertFalse(replies.contains(Value.UNKNOWN));
      assertEquals(
          replies.contains(Value.LOSS) ? Value.WIN : Value.LOSS, solver.solve(board).value());
    }
  }

  @Test
  void withoutItsBookASolverMustSearch() {
    var builder = Solver.builder(QUBIC).nodeLimit(100);
    assertEquals(Value.WIN, builder.build().solve(QUBIC.initialBoard()).value());
    assertEquals(Value.UNKNOWN, builder.withoutBook().build().solve(QUBIC.initialBoard()).value());
  }
}
