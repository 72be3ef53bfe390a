package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.SolverChecks;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ThreadsTest {
  private static void inParallel(int tasks, IntConsumer task)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(4);
    try {
      for (Future<?> done :
          IntStream.range(0, tasks).mapToObj(i -> pool.submit(() -> task.accept(i))).toList()) {
        done.get();
      }
    } finally {
      pool.shutdownNow();
    }
  }

  @Test
  void threadsMayShareRulesASolverAndAPlayer() throws InterruptedException, ExecutionException {
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    Solver<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> solver = Solver.of(rules);
    Strategy<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> best = Level.BEST.strategy(solver, 1);
    inParallel(
        60,
        seed -> {
          DotsAndBoxes.Sheet board = RandomPlay.until(rules, 9, seed);
          SolverChecks.assertAgrees(rules, solver, board);
          PlainMinimax<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> minimax = new PlainMinimax<>(rules);
          assertEquals(minimax.of(board), minimax.of(board, best.choose(board)));
        });
  }

  @Test
  void aSharedTableNeverMixesUpKeys() throws InterruptedException, ExecutionException {
    Table table = new Table(20_000);
    AtomicInteger hits = new AtomicInteger();
    inParallel(
        4,
        seed -> {
          SplittableRandom random = new SplittableRandom(seed);
          for (int i = 0; i < 500_000; i++) {
            int low = random.nextInt(40);
            int high = random.nextInt(40);
            int value = table.get(low, high);
            if (value == Table.ABSENT) {
              table.put(low, high, 1 + 40 * low + high, random.nextInt(9));
            } else {
              assertEquals(1 + 40 * low + high, value);
              hits.incrementAndGet();
            }
          }
        });
    assertTrue(hits.get() > 100_000, hits + " hits");
  }

  @Test
  void aTableGrowsToKeepMostOfWhatItIsGiven() {
    Table table = new Table(100_000_000);
    IntStream.range(0, 100_000).forEach(key -> table.put(key, 0, key + 1, 1));
    assertTrue(
        IntStream.range(0, 100_000).filter(key -> table.get(key, 0) == key + 1).count() > 85_000);
  }

  @Property(seed = "1", tries = 60)
  void searchesThatShareATableAgreeWithMinimax(@ForAll long seed)
      throws InterruptedException, ExecutionException {
    List<Integer> heaps = new Random(seed).ints(5, 1, 7).boxed().toList();
    Nim nim = new Nim(true, heaps);
    boolean wins = new PlainMinimax<>(nim).of(nim.initialBoard()).value() == Value.WIN;
    Table table = new Table(10_000_000);
    Claims claims = new Claims();
    inParallel(
        3,
        unused -> {
          Meter meter = new Meter(new Limits(Limits.NONE, Limits.NONE, 0, 1, true), progress -> {});
          assertEquals(
              wins,
              new Minimax(new HeapCursor(heaps), table, seed % 2 == 0)
                  .wins(Player.FIRST, Cursor.UNLIMITED, meter.counter(), claims));
        });
  }

  /**
   * Misère Nim with an exact key, which threads can share. A move is 8 times the heap, plus the
   * stones.
   */
  private static final class HeapCursor implements Cursor<Nim.Heaps, Nim.Take> {
    private int heaps;
    private Player toMove = Player.FIRST;

    HeapCursor(List<Integer> sizes) {
      sizes.forEach(size -> heaps = 8 * heaps + size);
    }

    @Override
    public void moveTo(Nim.Heaps board) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Nim.Take decode(int move) {
      return new Nim.Take(move / 8, move % 8);
    }

    @Override
    public Player toMove() {
      return toMove;
    }

    @Override
    public Outcome outcome() {
      return heaps == 0 ? Outcome.winFor(toMove) : null;
    }

    @Override
    public void key(Key into) {
      into.set(heaps, 0);
    }

    @Override
    public void legalMoves(MoveList into) {
      IntStream.range(0, 40)
          .filter(move -> move % 8 > 0 && move % 8 <= (heaps >> (move / 8 * 3)) % 8)
          .forEach(into::add);
    }

    @Override
    public void play(int move) {
      heaps -= (move % 8) << (move / 8 * 3);
      toMove = toMove.opponent();
    }

    @Override
    public void undo(int move) {
      heaps += (move % 8) << (move / 8 * 3);
      toMove = toMove.opponent();
    }
  }
}
