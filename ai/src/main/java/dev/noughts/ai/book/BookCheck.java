package dev.noughts.ai.book;

import com.google.common.base.Ticker;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Proves a book's entries afresh, in a call whose solver has read no book. */
public record BookCheck<B extends Board, M extends Move>(Call<B, M> call, Entries<B, M> book) {
  /**
   * Returns what is wrong with an entry that a few seconds of search refute. Each gets a few nodes,
   * and those that stay open get four times as many, so hard entries cannot hide an easy false one.
   */
  static <B extends Board, M extends Move> Optional<String> quickly(Entries<B, M> book) {
    // An interrupt must not let a false book pass.
    boolean interrupted = Thread.interrupted();
    try {
      Meter meter =
          new Meter(
              new Limits(Limits.NONE, Policy.NODES_TO_TEST_A_BOOK, 1),
              Ticker.systemTicker(),
              it -> {});
      return new Tenant<>(
              Limits.NONE,
              0,
              Optional.empty(),
              memory -> new Knowledge<>(book.rules(), memory, /* book= */ false, new Policy()))
          .use(
              knowledge ->
                  knowledge.inWorkspace(
                      space ->
                          new BookCheck<>(new Call<>(space, meter, Options.<B>usual()), book)
                              .cheapestError()));
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private Optional<String> cheapestError() {
    Meter meter = call.meter();
    List<Entry<B, M>> open = book.all();
    for (long nodes = Policy.FIRST_NODES_FOR_AN_ENTRY;
        !open.isEmpty() && !meter.isExhausted() && nodes < Policy.NODES_TO_TEST_A_BOOK;
        nodes *= 4) {
      List<Entry<B, M>> undecided = new ArrayList<>();
      for (Entry<B, M> entry : open) {
        try {
          Optional<Optional<String>> verdict = meter.onNodes(nodes, () -> errorIn(entry));
          if (verdict.isEmpty()) {
            undecided.add(entry);
          } else if (verdict.get().isPresent()) {
            return verdict.get();
          }
        } catch (TooLarge e) {
          // No method can settle this entry.
        }
      }
      open = undecided;
    }
    return Optional.empty();
  }

  /** Returns what is wrong with the first entry that does not hold; or unwinds. */
  public Optional<String> firstError() {
    List<Entry<B, M>> entries = book.all();
    for (int i = 0; i < entries.size(); i++) {
      call.meter().info().showFraction((double) i / entries.size());
      Optional<String> error = errorIn(entries.get(i));
      if (error.isPresent()) {
        return error;
      }
    }
    return Optional.empty();
  }

  /** The move comes first, since it spares the search for one. */
  private Optional<String> errorIn(Entry<B, M> entry) {
    NotatedRules<B, M> rules = book.rules();
    B board = entry.board();
    Optional<B> next = entry.move().map(move -> rules.apply(board, move));
    boolean achieved = next.filter(it -> holds(it, entry.boundsAfter(it))).isPresent();
    String position = rules.formatBoard(board);
    String claim = Score.inWords(entry.bounds());
    if (!holds(
        board, achieved ? Score.bounds(-Score.END, Score.upper(entry.bounds())) : entry.bounds())) {
      return Optional.of(position + " is not " + claim);
    }
    call.remember(board, entry.bounds());
    return entry
        .move()
        .filter(unused -> !achieved)
        .map(move -> "%s is %s, but not by %s".formatted(position, claim, rules.formatMove(move)));
  }

  private boolean holds(B board, int bounds) {
    int lower = Score.lower(bounds);
    int upper = Score.upper(bounds);
    return (lower == -Score.END || call.reaches(board, lower))
        && (upper == Score.END || !call.reaches(board, upper + 1));
  }
}
