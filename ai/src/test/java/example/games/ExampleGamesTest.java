package example.games;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Model;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.testing.Conformance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class ExampleGamesTest {
  private static <B extends Board, M extends Move> long perft(
      Rules<B, M> rules, B board, int depth) {
    List<M> moves = rules.legalMoves(board);
    return depth == 1
        ? moves.size()
        : moves.stream().mapToLong(move -> perft(rules, rules.apply(board, move), depth - 1)).sum();
  }

  private static <B extends Board, M extends Move> void assertPerft(
      Rules<B, M> rules, int... counts) {
    assertEquals(
        IntStream.of(counts).asLongStream().boxed().toList(),
        IntStream.rangeClosed(1, counts.length)
            .mapToObj(depth -> perft(rules, rules.initialBoard(), depth))
            .toList());
  }

  private static <B extends Board, M extends Move> String after(
      NotatedRules<B, M> rules, String position, String move) {
    B board = rules.parseBoard(position);
    return rules.formatBoard(rules.apply(board, rules.parseMove(board, move)));
  }

  @Test
  void eachVariantConformsAtItsUsualSize() {
    for (Variant variant :
        List.of(
            new OthelloVariant(),
            new BreakthroughVariant(),
            new HexVariant(),
            new DraughtsVariant(),
            new KalahVariant())) {
      NotatedRules<?, ?> rules = variant.rules(Settings.of(variant));
      Conformance.check(rules, 0, 1);
      assertEquals(rules, variant.rules(variant.settingsOf(rules).orElseThrow()));
    }
  }

  @Test
  void theSmallestAndLargestBoardsConform() {
    for (Rules<?, ?> rules :
        List.<Rules<?, ?>>of(new Hex(2), new Hex(11), new Breakthrough(4, 2), new Kalah(1, 1))) {
      Conformance.check(rules, 0, 1);
    }
  }

  /** On boards this small, the kit compares every theorem and key with plain minimax. */
  @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
  void smallGamesAgreeWithMinimax(@ForAll long seed) {
    for (Rules<?, ?> rules :
        List.<Rules<?, ?>>of(
            new Othello(4),
            new Breakthrough(5, 2),
            new Breakthrough(4, 3),
            new Hex(3),
            new Hex(4),
            new Kalah(3, 2))) {
      Conformance.check(rules, seed, 1);
    }
  }

  @Test
  void moveCountsAreThePublishedOnes() {
    assertPerft(new Othello(8), 4, 12, 56, 244, 1396, 8200);
    assertPerft(new Draughts(), 7, 49, 302, 1469, 7361, 36768);
    assertPerft(new Breakthrough(8, 8), 22, 484, 11132, 256036);
  }

  @Test
  void kalahHasTheMovesThatItsRulesImply() {
    // Pit 3 ends in the store and leaves five pits to sow. Each other move has six replies.
    assertPerft(new Kalah(6, 4), 6, 5 + 5 * 6);
  }

  @Test
  void kalahSowsCapturesAndSweeps() {
    Kalah kalah = new Kalah(3, 2);
    assertEquals("2,0,3,1/2,2,2,0 X", after(kalah, "2,2,2,0/2,2,2,0 X", "2"));
    assertEquals("0,0,2,6/2,0,2,0 O", after(kalah, "1,0,2,2/2,3,2,0 X", "1"));
    assertEquals("0,1,2,5/2,0,2,0 O", after(kalah, "1,0,2,5/2,0,2,0 X", "1"));
    assertEquals("2,1,0,1/3,2,2,1 O", after(kalah, "1,1,5,0/2,1,1,1 X", "3"));
    assertEquals("0,0,0,5/0,0,0,7 X", after(kalah, "0 0 1 4  2 2 2 1 x", "3"));
  }

  @Test
  void othelloSkipsASideWithNoMoveAndGivesTheWinnerTheEmptyCells() {
    Othello othello = new Othello(4);
    assertEquals("XXX---------XO-- X", after(othello, "XO----------XO-- X; a remark", "C1"));
    assertEquals(Player.FIRST, othello.parseBoard("XO-------------- O").toMove());
    assertEquals(16, othello.margin(othello.parseBoard("XXX------------- O")));
    assertEquals(-14, othello.margin(othello.parseBoard("OO-------------X X")));
  }

  @Test
  void draughtsJumpsAreForcedAndWholeAndEndAtTheCrown() {
    Draughts draughts = new Draughts();
    assertEquals("W:W32:B1,26", after(draughts, "B:W14,22,32:B1,10", "10x26"));
    assertEquals("W:W27:BK31", after(draughts, "b: b22: w26 27", "22x31"));
    assertEquals("W:W:BK10", after(draughts, "B:W14,15,22,23:BK10", "10x17x26x19x10"));
    assertThrows(NotationException.class, () -> after(draughts, "B:W14:B1,10", "1-5"));
    assertThrows(NotationException.class, () -> draughts.parseBoard("B:W33:B1"));
  }

  @Test
  void aDraughtsPositionMayHaveRangesAndItsTag() {
    Draughts draughts = new Draughts();
    assertEquals(draughts.initialBoard(), draughts.parseBoard("B:W21-32:B1-12"));
    assertEquals(
        draughts.parseBoard("W:WK5,K6,20:B1"), draughts.parseBoard(" [fen \"W:WK5-6,20:B1.\"]"));
    assertThrows(NotationException.class, () -> draughts.parseBoard("B:W32-21:B1"));
  }

  @Test
  void aBreakthroughSideWithNoPawnLoses() {
    Breakthrough rules = new Breakthrough(4, 2);
    Breakthrough.Pawns end = rules.parseBoard(after(rules, "--/--/-O/X- X", "A1xB2"));
    assertEquals(Player.FIRST, rules.outcome(end).orElseThrow().winner().orElseThrow());
  }

  @Test
  void theShippedModelOfHexFitsItsGame() throws IOException {
    Path file = Path.of("../examples/board-games/src/main/resources/example/games/hex.model");
    Model model = Model.read(file, GameRecord.start(Settings.of(new HexVariant())));
    Hex hex = new Hex(9);
    Strategy<Hex.Stones, Hex.Cell> trained =
        Level.BEST.strategy(Solver.builder(hex).model(model).nodeLimit(100).threads(1).build(), 1);
    assertEquals(
        2,
        Match.between(hex, trained, Level.EASY.strategy(hex, 1))
            .swappingSeats()
            .play(2)
            .firstWins());
  }
}
