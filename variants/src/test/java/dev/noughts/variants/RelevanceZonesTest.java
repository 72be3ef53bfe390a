package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.Solver;
import dev.noughts.ai.limits.Limits;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Theorem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A zone that is too small would leave out a saving reply, and so prove a false win. */
class RelevanceZonesTest {
  private static final List<MarkGame> GAMES =
      List.of(
          TicTacToe.of(4, 4, 3),
          TicTacToe.of(5, 5, 4),
          TicTacToe.of(6, 6, 4),
          TicTacToe.of(5, 5, 4).torus(),
          Qubic.ofSize(4),
          Gomoku.ofSize(7));

  /** With no other theorem, only the zones keep replies from being searched. */
  private static Rules<TicTacToe.Position, Cell> with(MarkGame game, Set<Theorem> theorems) {
    return Rehooked.plain(game)
        .withCursor(() -> Optional.of(new MakerMakerCursor<>(game.view(), theorems)));
  }

  /**
   * Returns a position in which neither side is about to complete a line, if random play can reach
   * one.
   */
  private static TicTacToe.Position quiet(MarkGame game, int empty, long seed) {
    Random random = new Random(seed);
    TicTacToe.Position board = game.initialBoard();
    while (game.legalMoves(board).size() > empty) {
      List<Cell> moves = new ArrayList<>(game.legalMoves(board));
      Collections.shuffle(moves, random);
      TicTacToe.Position from = board;
      Optional<TicTacToe.Position> next =
          moves.stream()
              .map(it -> game.apply(from, it))
              .filter(it -> isQuiet(game, it))
              .findFirst();
      if (next.isEmpty()) {
        return RandomPlay.until(game, empty, seed);
      }
      board = next.get();
    }
    return board;
  }

  private static boolean isQuiet(MarkGame game, TicTacToe.Position board) {
    Cursor<TicTacToe.Position, Cell> cursor = new MakerMakerCursor<>(game.view(), Set.of());
    cursor.moveTo(board);
    return cursor.outcome() == null
        && Stream.of(Player.values())
            .allMatch(it -> cursor.canForceWin(it, it == board.toMove() ? 1 : 2) == Verdict.NO);
  }

  @Property(seed = "34", tries = 120)
  void proofsWithZonesAgreeWithPlainMinimax(
      @ForAll @IntRange(max = 5) int game, @ForAll long seed) {
    MarkGame rules = GAMES.get(game);
    var unused =
        ProofChecks.assertEachMethodAgrees(
            with(rules, Set.of(Theorem.RELEVANCE_ZONES)), quiet(rules, 10, seed), Limits.NONE);
  }

  /** Boards too open for plain minimax have the quiet attacks whose zones are nested. */
  @Property(seed = "35", tries = 150)
  void proofsWithZonesAgreeWithAlphaBeta(
      @ForAll @IntRange(min = 1, max = 2) int game,
      @ForAll @IntRange(min = 2, max = 9) int plies,
      @ForAll long seed) {
    MarkGame rules = GAMES.get(game);
    TicTacToe.Position board = RandomPlay.after(rules, plies + 3 * game, seed);
    Assume.that(rules.outcome(board).isEmpty());
    ProofChecks.assertProofNumbersAgreeWithAlphaBeta(rules, board);
  }

  @Tag("slow")
  @Test
  void repliesThatWereSkippedLoseWithoutZonesToo() {
    Gomoku rules = Gomoku.ofSize(15);
    TicTacToe.Position board = rules.parseBoard("h8i9i7a1g7");
    assertEquals(
        Value.LOSS,
        Solver.builder(rules).withoutDistance().threads(1).build().solve(board).value());
    var plain =
        Solver.builder(with(rules, EnumSet.complementOf(EnumSet.of(Theorem.RELEVANCE_ZONES))))
            .withoutDistance()
            .threads(1)
            .build();
    List<Cell> replies = new ArrayList<>(rules.legalMoves(board));
    Collections.shuffle(replies, new Random(1));
    for (Cell reply : replies.subList(0, 12)) {
      assertEquals(Value.WIN, plain.solve(rules.apply(board, reply)).value(), reply.toString());
    }
  }
}
