package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Answers "can this player force a win?" by {@link Minimax}, on more threads if it takes long. */
final class Prover<B extends Board> {
  // Shorter proofs stay on one thread, which keeps seeded games repeatable.
  private static final long SOLO_NODES = 300_000;

  private final Cursor<B, ?> cursor;
  private final Supplier<? extends Cursor<B, ?>> newCursor;
  private final Table table;
  private final int threads;
  private final Minimax solo;

  /** Creates a prover for one thread. */
  Prover(Cursor<B, ?> cursor, Table table) {
    this(cursor, () -> cursor, table, 1);
  }

  Prover(Cursor<B, ?> cursor, Supplier<? extends Cursor<B, ?>> more, Table table, int threads) {
    this.cursor = cursor;
    this.newCursor = more;
    this.table = table;
    this.threads = threads;
    this.solo = new Minimax(cursor, table);
  }

  /** Proves or refutes a win within {@code plies}, or throws {@link Meter.Stop}. */
  boolean wins(B board, Player player, int plies, Meter meter) {
    if (threads == 1 || meter.nodesLeft() <= SOLO_NODES) {
      return wins(board, player, plies, meter.counter());
    }
    return meter
        .attempt(1, SOLO_NODES, () -> wins(board, player, plies, meter.counter()))
        .orElseGet(() -> winsTogether(board, player, plies, meter));
  }

  /** Does the same on the calling thread alone. */
  boolean wins(B board, Player player, int plies, Meter.Counter counter) {
    cursor.moveTo(board);
    return solo.wins(player, plies, counter, null);
  }

  private boolean winsTogether(B board, Player player, int plies, Meter meter) {
    meter.check();
    Claims claims = new Claims();
    AtomicReference<Verdict> verdict = new AtomicReference<>(Verdict.UNKNOWN);
    try {
      Crew.run(
          meter,
          threads,
          counter -> {
            Cursor<B, ?> own = newCursor.get();
            own.moveTo(board);
            boolean wins = new Minimax(own, table).wins(player, plies, counter, claims);
            verdict.set(wins ? Verdict.YES : Verdict.NO);
            throw new Meter.Stop(); // The first to finish stops the rest.
          });
    } catch (Meter.Stop e) {
      if (verdict.get() == Verdict.UNKNOWN) {
        throw e;
      }
    }
    return verdict.get() == Verdict.YES;
  }
}
