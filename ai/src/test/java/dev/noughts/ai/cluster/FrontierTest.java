package dev.noughts.ai.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import example.games.Hex;
import example.games.Kalah;
import example.games.Othello;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FrontierTest {
  @Property(seed = "1", tries = 40)
  void whicheverTasksRunOutOfTimeTheValueIsThatOfMinimax(@ForAll long seed) {
    assertSolves(new Hex(3), 2, seed);
    assertSolves(new Othello(4), 3, seed);
    assertSolves(new Kalah(3, 2), 2, seed);
  }

  @Test
  void aGoalThatRanOutOfTimeIsSplitOnlyForAnIdleCore() {
    Hex hex = new Hex(4);
    var frontier = new Frontier<>(new Entries<>(hex), hex.initialBoard(), () -> {});
    List<Frontier.Goal<Hex.Stones>> first = frontier.next(1, 1);
    assertFalse(frontier.report(first.get(0), List.of()));
    assertEquals(first, frontier.next(1, 1));
    List<Frontier.Goal<Hex.Stones>> split = frontier.next(2, 2);
    assertEquals(2, split.size());
    split.forEach(goal -> assertEquals(14, hex.legalMoves(goal.board()).size()));
  }

  private static <B extends Board, M extends Move> void assertSolves(
      NotatedRules<B, M> rules, int plies, long seed) {
    B start = RandomPlay.after(rules, plies, seed);
    Entries<B, M> book = new Entries<>(rules);
    Frontier<B, M> frontier = new Frontier<>(book, start, () -> {});
    Worker<B, M> worker = new Worker<>(rules, 1 << 24);
    Random random = new Random(seed);
    for (var goals = frontier.next(2, 4); !goals.isEmpty(); goals = frontier.next(2, 4)) {
      for (Frontier.Goal<B> goal : goals) {
        String position = rules.formatBoard(goal.board());
        var unused =
            frontier.report(
                goal,
                random.nextBoolean()
                    ? worker.run(position, goal.score(), Duration.ofMinutes(1), List.of()).entries()
                    : List.of());
      }
    }
    assertEquals(new PlainMinimax<>(rules).of(start).value(), Score.valueOf(book.bounds(start)));
  }
}
