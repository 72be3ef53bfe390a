package dev.noughts.ai.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.GameEstimate;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import example.games.Othello;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MonteCarloTest {
  private static final Rules<Othello.Discs, Othello.Square> OTHELLO =
      Rehooked.plain(new Othello(6));
  private static final Othello.Discs START = OTHELLO.initialBoard();

  private static <B extends Board, M extends Move> Tree<B, M> treeAt(
      Rules<B, M> rules, B board, Memory memory) {
    Tree<B, M> tree =
        new Tree<>(
            rules,
            Cursors.of(rules, new GameEstimate<>(), memory).newReader(),
            new Table(memory),
            memory,
            new ReentrantLock(),
            0);
    tree.moveTo(
        new Chooser.Request<>(board, rules.legalMoves(board)), ProofChecks.unlimited().counter());
    return tree;
  }

  private static boolean grow(Tree<?, ?> tree, int games) {
    return tree.grow(games, new SplittableRandom(1), ProofChecks.unlimited().counter());
  }

  private static <B extends Board, M extends Move> M favourite(Tree<B, M> tree, B board) {
    return Collections.max(
            tree.standings(board).entrySet(), Map.Entry.comparingByValue(MoveStatistics.ORDER))
        .getKey();
  }

  private static long gamesOf(Map<?, MoveStatistics> standings) {
    return standings.values().stream().mapToLong(MoveStatistics::games).sum();
  }

  @Property(seed = "1", tries = 60)
  void whatATreeIsCertainOfIsTrue(@ForAll long seed, @ForAll @IntRange(max = 2) int game) {
    switch (game) {
      case 0 -> assertCertaintiesHold(OTHELLO, 26, seed);
      case 1 -> assertCertaintiesHold(new DotsAndBoxes(2, 2), 6, seed);
      default -> assertCertaintiesHold(new Nim(true, List.of(3, 3, 2)), 1, seed);
    }
  }

  private static <B extends Board, M extends Move> void assertCertaintiesHold(
      Rules<B, M> rules, int plies, long seed) {
    B board = RandomPlay.after(rules, plies, seed);
    Assume.that(rules.outcome(board).isEmpty());
    PlainMinimax<B, M> minimax = new PlainMinimax<>(rules);
    Tree<B, M> tree = treeAt(rules, board, new Memory(Tenant.SHARED_BYTES));
    boolean settled = grow(tree, 5_000);
    tree.standings(board)
        .forEach(
            (move, standing) ->
                assertTrue(
                    Set.of(Value.UNKNOWN, minimax.of(board, move).value())
                        .contains(standing.value())));
    Assume.that(settled);
    assertEquals(minimax.of(board).value(), minimax.of(board, favourite(tree, board)).value());
  }

  @Test
  void theTreeIsKeptForThePositionsThatFollow() {
    Tree<Othello.Discs, Othello.Square> tree =
        treeAt(OTHELLO, START, new Memory(Tenant.SHARED_BYTES));
    grow(tree, 1000);
    List<Othello.Square> line = tree.lineAfter(favourite(tree, START));
    Othello.Discs later = OTHELLO.apply(OTHELLO.apply(START, line.get(0)), line.get(1));

    tree.moveTo(
        new Chooser.Request<>(later, OTHELLO.legalMoves(later)), ProofChecks.unlimited().counter());
    assertTrue(gamesOf(tree.standings(later)) > 50);
    tree.moveTo(
        new Chooser.Request<>(START, OTHELLO.legalMoves(START)), ProofChecks.unlimited().counter());
    assertEquals(0, gamesOf(tree.standings(START)));
  }

  @Test
  void aTreeStopsGrowingAtTheMemoryLimitAndPlaysOn() {
    Tree<Othello.Discs, Othello.Square> small = treeAt(OTHELLO, START, new Memory(10_000));
    Tree<Othello.Discs, Othello.Square> large =
        treeAt(OTHELLO, START, new Memory(Tenant.SHARED_BYTES));
    assertFalse(grow(small, 2000));
    grow(large, 2000);
    assertEquals(2000, gamesOf(small.standings(START)));
    assertTrue(small.bytes() <= 10_000 && large.bytes() > 50_000, small.bytes() + " bytes");
  }

  @Test
  void provedValuesAreTakenUp() {
    Nim nim = new Nim(false, List.of(7, 6, 5, 3));
    Solver<Nim.Heaps, Nim.Take> solver = Solver.builder(nim).threads(1).build();
    Analysis<Nim.Take> proved = solver.analyze(nim.initialBoard());
    for (long seed = 0; seed < 10; seed++) {
      Nim.Take move =
          Strategy.monteCarlo(solver.withNodeLimit(100), seed).choose(nim.initialBoard());
      assertEquals(Value.WIN, proved.moves().get(move).value());
    }
  }

  @Test
  void plainRulesArePlayedOutOnEveryThread() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Thread caller = Thread.currentThread();
    Rules<Othello.Discs, Othello.Square> watched =
        Rehooked.plain(
            new Othello(6) {
              @Override
              public Discs apply(Discs board, Square move) {
                if (threads.add(Thread.currentThread()) && threads.size() == 3) {
                  caller.interrupt();
                }
                return super.apply(board, move);
              }
            });
    Solver<Othello.Discs, Othello.Square> solver =
        Solver.builder(watched).threads(3).timeLimit(Duration.ofSeconds(20)).build();
    Othello.Square move = Strategy.monteCarlo(solver, 1).choose(START);
    assertTrue(Thread.interrupted());
    assertTrue(OTHELLO.legalMoves(START).contains(move));
  }

  @Test
  void aMoveThatWasLeftOutOfOneChoiceIsOpenToTheNext() {
    Nim nim = new Nim(false, List.of(2, 1));
    Nim.Heaps board = nim.initialBoard();
    Nim.Take win = new Nim.Take(0, 1);
    Memory memory = new Memory(Tenant.SHARED_BYTES);
    Chooser<Nim.Heaps, Nim.Take> chooser =
        new MonteCarlo<>(
                nim,
                Cursors.of(nim, new GameEstimate<>(), memory)::newReader,
                new Table(memory),
                memory)
            .chooser(1);
    List<Nim.Take> others = nim.legalMoves(board).stream().filter(it -> !it.equals(win)).toList();
    assertTrue(
        chooser
            .choose(new Chooser.Request<>(board, others), ProofChecks.unlimited())
            .get(0)
            .seemsLost());
    assertEquals(
        win,
        chooser
            .choose(new Chooser.Request<>(board, nim.legalMoves(board)), ProofChecks.unlimited())
            .get(0)
            .move());
  }

  @Test
  void aTreeThatIsEvictedWhileInUseForgetsAfterwards() {
    Memory memory = new Memory(1_000_000);
    Lock inUse = new ReentrantLock();
    Tree<Othello.Discs, Othello.Square> tree =
        new Tree<>(
            OTHELLO,
            Cursors.of(OTHELLO, new GameEstimate<>(), memory).newReader(),
            new Table(memory),
            memory,
            inUse,
            0);
    inUse.lock();
    try {
      tree.moveTo(
          new Chooser.Request<>(START, OTHELLO.legalMoves(START)),
          ProofChecks.unlimited().counter());
      grow(tree, 50);
      assertTrue(CompletableFuture.supplyAsync(() -> memory.newAccount().hold(1_000_000)).join());
      assertEquals(50, gamesOf(tree.standings(START)));
      tree.rest();
      assertEquals(Map.of(), tree.standings(START));
    } finally {
      inUse.unlock();
    }
  }
}
