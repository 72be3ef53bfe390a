package dev.noughts.benchmarks;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.Ultimate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Many games at once, as in a server: how long does a move of BEST take? */
final class Crowd {
  private Crowd() {}

  /**
   * Prints the times of each kind of game, first with one solver for all and then with one each.
   */
  static void run(int games, Duration moveTime, Duration length) {
    for (Rules<?, ?> rules :
        List.of(ConnectFour.of(6, 7), Gomoku.ofSize(15), Notakto.ofSize(5), Ultimate.standard())) {
      measure(rules, true, games, moveTime, length);
      measure(rules, false, games, moveTime, length);
    }
  }

  private static <B extends Board, M extends Move> void measure(
      Rules<B, M> rules, boolean shared, int games, Duration moveTime, Duration length) {
    Supplier<Solver<B, M>> fresh = () -> Solver.builder(rules).timeLimit(moveTime).build();
    Supplier<Solver<B, M>> solvers = shared ? Suppliers.memoize(fresh::get) : fresh;
    Queue<Long> millis = new ConcurrentLinkedQueue<>();
    long end = System.nanoTime() + length.toNanos();
    List<Thread> threads = new ArrayList<>();
    for (int seed = 0; seed < games; seed++) {
      Strategy<B, M> best = Level.BEST.strategy(solvers.get(), seed);
      Random random = new Random(seed);
      threads.add(new Thread(() -> play(rules, best, random, end, millis)));
    }
    threads.forEach(Thread::start);
    threads.forEach(Uninterruptibles::joinUninterruptibly);
    List<Long> sorted = millis.stream().sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "%-24s %-16s %,7d moves; median %,d ms, 99%% within %,d ms, slowest %,d ms%n",
        rules,
        shared ? "one solver" : "a solver each",
        sorted.size(),
        sorted.get(sorted.size() / 2),
        sorted.get(sorted.size() * 99 / 100),
        sorted.get(sorted.size() - 1));
  }

  /** The opponent moves at random and at once, so every thread is always asking for a move. */
  private static <B extends Board, M extends Move> void play(
      Rules<B, M> rules, Strategy<B, M> best, Random random, long end, Queue<Long> millis) {
    for (B board = rules.initialBoard(); System.nanoTime() < end; ) {
      List<M> moves = rules.legalMoves(board);
      if (moves.isEmpty()) {
        board = rules.initialBoard();
      } else if (board.toMove() == Player.FIRST) {
        board = rules.apply(board, moves.get(random.nextInt(moves.size())));
      } else {
        long start = System.nanoTime();
        board = rules.apply(board, best.choose(board));
        millis.add((System.nanoTime() - start) / 1_000_000);
      }
    }
  }
}
