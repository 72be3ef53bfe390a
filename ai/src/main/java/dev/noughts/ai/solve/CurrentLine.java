package dev.noughts.ai.solve;

import dev.noughts.core.Move;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reports the first moves of the line that a search is on, for a progress display. */
final class CurrentLine {
  private static final int PLIES = 6;

  private final List<Move> moves = new ArrayList<>();
  private Consumer<List<Move>> listener = line -> {};
  private int shownPlies;

  /** Sets the listener for the next search. Without one this class costs nothing. */
  void tell(Optional<Consumer<List<Move>>> next) {
    next.ifPresent(it -> listener = it);
    shownPlies = next.isPresent() ? PLIES : 0;
  }

  /** Notes a move that the cursor is about to make. */
  void enter(int ply, Cursor<?, ?> cursor, int move) {
    if (ply < shownPlies) {
      moves.subList(ply, moves.size()).clear();
      moves.add(cursor.decode(move));
      listener.accept(moves);
    }
  }
}
