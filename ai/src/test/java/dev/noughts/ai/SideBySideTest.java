package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkState;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Oracle;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Maze;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.testing.SolverChecks;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SideBySideTest {
  private static <T> List<T> onThreads(int count, IntFunction<T> job) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> CompletableFuture.supplyAsync(() -> job.apply(i), it -> new Thread(it).start()))
        .toList()
        .stream()
        .map(CompletableFuture::join)
        .toList();
  }

  @Test
  @Timeout(60)
  void callsDoNotWaitForEachOther() {
    CountDownLatch allInside = new CountDownLatch(4);
    Set<Thread> inside = ConcurrentHashMap.newKeySet();
    Nim nim =
        new Nim(false, List.of(3, 2, 1)) {
          @Override
          public Heaps apply(Heaps board, Take move) {
            if (inside.add(Thread.currentThread())) {
              allInside.countDown();
              checkState(Uninterruptibles.awaitUninterruptibly(allInside, Duration.ofSeconds(20)));
            }
            return super.apply(board, move);
          }
        };
    Solver<Nim.Heaps, Nim.Take> solver = Solver.of(nim);
    assertEquals(
        Collections.nCopies(4, Value.LOSS),
        onThreads(4, i -> solver.solve(nim.initialBoard()).value()));
  }

  @Test
  @Timeout(60)
  void aCallWithALimitDoesWithoutAnOracleThatAnotherHolds() {
    Nim nim = new Nim(false, List.of(3, 2, 1));
    CompletableFuture<Boolean> held = new CompletableFuture<>();
    CompletableFuture<Value> answered = new CompletableFuture<>();
    Oracle<Nim.Heaps> slow =
        board -> {
          checkState(held.complete(true) || answered.isDone(), "Two threads in the oracle");
          answered.orTimeout(20, TimeUnit.SECONDS).join();
          return Value.UNKNOWN;
        };
    Solver<Nim.Heaps, Nim.Take> solver =
        Solver.of(Rehooked.plain(nim).withOracle(() -> Optional.of(slow)));
    CompletableFuture<Value> holder =
        CompletableFuture.supplyAsync(
            () -> solver.solve(nim.initialBoard()).value(), it -> new Thread(it).start());
    held.join();
    answered.complete(
        solver.withTimeLimit(Duration.ofMillis(50)).solve(nim.initialBoard()).value());
    assertEquals(Value.LOSS, holder.join());
  }

  @Test
  @Timeout(60)
  void aProofThatWaitsInVainForTheTablebaseBlamesTheTime() {
    CompletableFuture<Boolean> held = new CompletableFuture<>();
    CompletableFuture<Boolean> released = new CompletableFuture<>();
    // The holder stops while it lists positions. Play is endless, so nothing else can prove a
    // value.
    Thread caller = Thread.currentThread();
    Maze maze =
        new Maze(1, 0) {
          @Override
          public List<Door> legalMoves(Spot board) {
            return List.of(
                new Door(2 * board.room() + 1, false), new Door(2 * board.room(), false));
          }

          @Override
          public Spot canonical(Spot board) {
            if (Thread.currentThread() != caller
                && StackWalker.getInstance()
                    .walk(
                        frames -> frames.anyMatch(it -> it.getClassName().endsWith("Tablebase")))) {
              held.complete(true);
              released.orTimeout(20, TimeUnit.SECONDS).join();
            }
            return board;
          }
        };
    Maze.Spot start = maze.initialBoard();
    Solver<Maze.Spot, Maze.Door> solver = Solver.of(maze);
    CompletableFuture<?> holder =
        CompletableFuture.supplyAsync(
            () -> solver.withNodeLimit(100).solve(start), it -> new Thread(it).start());
    held.join();
    LimitException refusal =
        assertThrows(
            LimitException.class,
            () -> solver.withTimeLimit(Duration.ofMillis(100)).prove(start, 100));
    released.complete(true);
    holder.join();
    assertEquals("The proof ran out of time", refusal.getMessage());
  }

  @Test
  @Timeout(60)
  void threadsMayShareAPlayer() {
    DotsAndBoxes rules = new DotsAndBoxes(2, 2);
    Strategy<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> best = Level.BEST.strategy(Solver.of(rules), 1);
    onThreads(
        4,
        thread -> {
          PlainMinimax<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> minimax = new PlainMinimax<>(rules);
          for (int seed = thread; seed < 60; seed += 4) {
            DotsAndBoxes.Sheet board = RandomPlay.until(rules, 9, seed);
            assertEquals(minimax.of(board), minimax.of(board, best.choose(board)));
          }
          return true;
        });
  }

  @Property(seed = "1", tries = 12)
  void callsOverSharedTablesAgreeWithMinimax(@ForAll long seed, @ForAll boolean cramped) {
    assertAgreeSideBySide(new DotsAndBoxes(2, 2), 4, seed, cramped);
    assertAgreeSideBySide(new Nim(true, List.of(4, 3, 3, 2)).withParts(), 1, seed, cramped);
  }

  private static <B extends Board, M extends Move> void assertAgreeSideBySide(
      Rules<B, M> rules, int plies, long seed, boolean cramped) {
    Solver<B, M> solver = Solver.builder(rules).memoryLimit(cramped ? 50_000 : 1 << 24).build();
    onThreads(
        4,
        i -> {
          SolverChecks.assertAgrees(rules, solver, RandomPlay.after(rules, plies, seed + i / 2));
          return true;
        });
  }
}
