package dev.noughts.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.book.BookText;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.TicTacToe;
import example.games.Kalah;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FrontierTest {
  @Property(seed = "1", tries = 40)
  void whicheverTasksRunOutOfTimeTheValueIsThatOfMinimax(@ForAll long seed) {
    assertSolves(TicTacToe.ofSize(3), 2, seed);
    assertSolves(ConnectFour.of(4, 4), 5, seed);
    assertSolves(new Kalah(3, 2), 2, seed);
  }

  private static <B extends Board, M extends Move> void assertSolves(
      NotatedRules<B, M> rules, int plies, long seed) {
    B start = RandomPlay.after(rules, plies, seed);
    Entries<B, M> book = new Entries<>(rules);
    Frontier<B, M> frontier = new Frontier<>(book, start);
    Worker<B, M> worker = new Worker<>(rules);
    Random random = new Random(seed);
    for (var goals = frontier.next(4); !goals.isEmpty(); goals = frontier.next(4)) {
      for (Frontier.Goal<B> goal : goals) {
        if (random.nextBoolean()) {
          String position = rules.formatBoard(goal.board());
          worker
              .run(position, goal.score(), Duration.ofMinutes(1), List.of())
              .entries()
              .forEach(line -> book.add(BookText.parse(rules, line)));
        }
        frontier.report(goal);
      }
    }
    assertEquals(new PlainMinimax<>(rules).of(start).value(), Score.valueOf(book.bounds(start)));
  }
}
