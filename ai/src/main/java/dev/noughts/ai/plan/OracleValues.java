package dev.noughts.ai.plan;

import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.solve.OracleProof;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import dev.noughts.core.search.Key;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Copies what an oracle knows of the first plies from a position into the books that are kept. */
record OracleValues<B extends Board, M extends Move>(
    Workspace<B, M> space, OracleProof<B> oracle, Meter meter) {
  void keepFrom(B start) {
    Set<List<Long>> seen = new HashSet<>();
    List<B> level = List.of(start);
    for (int ply = 0; ply <= Policy.PLIES_KEPT_FROM_DISK; ply++) {
      List<B> next = new ArrayList<>();
      for (B board : level) {
        if (seen.add(keyOf(board)) && keep(board)) {
          space.rules.legalMoves(board).forEach(move -> next.add(space.rules.apply(board, move)));
        }
      }
      level = next;
    }
  }

  /** A search finds a book's entries by this key, which may know more symmetries than the rules. */
  private List<Long> keyOf(B board) {
    Key key = new Key();
    space.cursor.moveTo(board);
    space.cursor.key(key);
    return List.of(key.low(), key.high());
  }

  /** Adds the position's entry if its value is known, and returns whether it is. */
  private boolean keep(B board) {
    Value value = space.rules.outcome(board).isEmpty() ? oracle.value(board, meter) : Value.UNKNOWN;
    if (value == Value.UNKNOWN) {
      return false;
    }
    KnownBounds<B, M> known = new KnownBounds<>(space, board, meter);
    Optional<M> move =
        space.rules.legalMoves(board).stream()
            .filter(it -> value != Value.LOSS && Score.valueOf(known.bounds(it)) == value)
            .findFirst();
    space.books.kept().forEach(book -> book.add(new Entry<>(board, Score.boundsOf(value), move)));
    return true;
  }
}
