package dev.noughts.ai.plan;

import dev.noughts.ai.book.BookText;
import dev.noughts.ai.book.Entries;
import dev.noughts.ai.book.Entry;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.Optional;

/** Proves a book's entries afresh, in a call whose solver has read no book. */
public record BookCheck<B extends Board, M extends Move>(Call<B, M> call, Entries<B, M> book) {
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

  private Optional<String> errorIn(Entry<B, M> entry) {
    NotatedRules<B, M> rules = book.rules();
    String position = rules.formatBoard(entry.board());
    String claim = BookText.inWords(entry.bounds());
    if (!holds(entry.board(), entry.bounds())) {
      return Optional.of(position + " is not " + claim);
    }
    return entry
        .move()
        .filter(
            move -> {
              B next = rules.apply(entry.board(), move);
              return !holds(next, entry.boundsAfter(next));
            })
        .map(move -> "%s is %s, but not by %s".formatted(position, claim, rules.formatMove(move)));
  }

  private boolean holds(B board, int bounds) {
    int lower = Score.lower(bounds);
    int upper = Score.upper(bounds);
    return (lower == -Score.END || call.reaches(board, lower))
        && (upper == Score.END || !call.reaches(board, upper + 1));
  }
}
