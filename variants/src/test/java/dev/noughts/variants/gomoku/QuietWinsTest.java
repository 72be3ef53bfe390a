package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Book;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Value;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.plugins.GomokuVariant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Wins from Gomoku's openings, which need quiet moves and so the model's df-pn. */
class QuietWinsTest {
  private static final Gomoku RULES = Gomoku.ofSize(15);
  private static final String OPENING = "h8i9i7j8";

  private static <B extends Board, M extends Move> Solver.Builder<B, M> solver(Rules<B, M> rules) {
    return Solver.builder(rules).withoutBook().withoutDistance().threads(1).nodeLimit(300_000);
  }

  @Tag("slow")
  @Test
  void aLossCostsNoMoreThanTheWinBeforeIt() {
    TicTacToe.Position board = RULES.parseBoard(OPENING);
    Solution<Cell> win = solver(RULES).build().solve(board);
    assertEquals(Value.WIN, win.value());
    Solution<Cell> loss =
        solver(RULES).build().solve(RULES.apply(board, win.bestMove().orElseThrow()));
    assertEquals(Value.LOSS, loss.value());
    assertTrue(loss.nodes() < 2 * win.nodes(), loss.nodes() + " nodes against " + win.nodes());
  }

  @Tag("slow")
  @Test
  void aKeptProofHoldsTheAttackersMovesAndTheyAreRight(@TempDir Path folder) throws IOException {
    keepAndCheck(GameRecord.start(Settings.of(new GomokuVariant())), folder.resolve("book"));
  }

  private static <B extends Board, M extends Move> void keepAndCheck(
      GameRecord<B, M> game, Path file) throws IOException {
    try (Book<B, M> book = Book.keep(file, game)) {
      Solution<M> win =
          solver(game.rules()).book(book).build().solve(game.rules().parseBoard(OPENING));
      assertEquals(Value.WIN, win.value());
      assertTrue(Files.readAllLines(file).stream().filter(it -> it.contains(" # ")).count() > 3);
      assertEquals(Optional.empty(), solver(game.rules()).build().check(book));
    }
  }
}
