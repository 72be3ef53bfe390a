package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.Nim;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import example.games.Draughts;
import example.games.Othello;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anUnprovedPositionHasLinesThatAreOnlyGuesses(boolean estimate) {
    Othello othello = new Othello(8);
    Rules<Othello.Discs, Othello.Square> rules = estimate ? othello : Rehooked.plain(othello);
    Othello.Discs board = RandomPlay.after(rules, 12, 1);
    Analysis<Othello.Square> analysis =
        Solver.builder(rules).nodeLimit(60_000).lines(4).build().analyze(board);
    List<Othello.Square> firstMoves =
        Lists.transform(analysis.lines(), line -> line.moves().get(0));
    assertEquals(4, Set.copyOf(firstMoves).size());
    assertEquals(analysis.guesses(), firstMoves.subList(0, 3));
    assertEquals(analysis.solution().bestMove(), Optional.of(firstMoves.get(0)));
    double last = 0.99;
    for (Line<Othello.Square> line : analysis.lines()) {
      assertEquals(Value.UNKNOWN, line.value());
      assertTrue(
          0 < line.expected() && line.expected() <= last && line.depth() > 1, line.toString());
      last = line.expected();
      Game<Othello.Discs, Othello.Square> game = Game.start(rules, board);
      for (Othello.Square move : line.moves()) {
        game = game.play(move); // Throws if it is not legal.
      }
    }
  }

  @Test
  void theSideThatIsAheadExpectsMore() {
    Draughts rules = new Draughts();
    Solver<Draughts.Pieces, Draughts.Path> solver = Solver.builder(rules).nodeLimit(5000).build();
    String pieces = ":W25,26,27,28,29,30,31,32:B1,2,3,4";
    assertTrue(solver.analyze(rules.parseBoard("W" + pieces)).lines().get(0).expected() > 0.7);
    assertTrue(solver.analyze(rules.parseBoard("B" + pieces)).lines().get(0).expected() < 0.3);
  }

  @Test
  void provedLinesComeBestFirst() {
    Nim nim = new Nim(false, List.of(2, 1));
    assertEquals(
        List.of("WIN 1.0 3", "LOSS 0.0 2", "LOSS 0.0 2"),
        Lists.transform(
            Solver.of(nim).analyze(nim.initialBoard()).lines(),
            line -> line.value() + " " + line.expected() + " " + line.depth()));
  }

  @Tag("slow")
  @Test
  @Timeout(60)
  void aSearchWithoutALimitShowsLinesAsItRuns() {
    Othello rules = new Othello(8);
    List<Line<Move>> shown = new ArrayList<>();
    Consumer<Progress> listener =
        progress -> {
          if (shown.isEmpty() && shown.addAll(progress.lines())) {
            Thread.currentThread().interrupt();
          }
        };
    Solver.builder(rules).onProgress(listener).build().analyze(rules.initialBoard());
    assertTrue(Thread.interrupted());
    assertEquals(3, shown.size());
  }
}
