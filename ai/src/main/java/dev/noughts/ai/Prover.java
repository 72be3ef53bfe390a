package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers "can this player force a win?" by {@link Minimax}, on more threads if it takes long. */
final class Prover<B extends Board> {
  // Shorter proofs stay on one thread, which keeps seeded games repeatable.
  private static final long SOLO_NODES = 300_000;

  private final Cursor<B, ?> cursor;
  private final Supplier<? extends Cursor<B, ?>> newCursor;
  private final Function<Cursor<B, ?>, Minimax> newSearch;
  private final int threads;
  private final Minimax solo;

  /** Creates a prover for one thread. */
  Prover(Cursor<B, ?> cursor, Table table) {
    this(() -> cursor, table, 1, /* peek= */ false);
  }

  Prover(Supplier<? extends Cursor<B, ?>> newCursor, Table table, int threads, boolean peek) {
    this.cursor = newCursor.get();
    this.newCursor = newCursor;
    this.newSearch = own -> new Minimax(own, table, peek);
    this.threads = threads;
    this.solo = newSearch.apply(cursor);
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
            boolean wins = newSearch.apply(own).wins(player, plies, counter, claims);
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
