package dev.noughts.ai.book;

import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.limits.Scratch;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Copies what an oracle has found on disk of the first plies into the books that are kept. */
public record OracleValues<B extends Board, M extends Move>(Call<B, M> call) {
  public void keepFrom(B start) {
    Knowledge<B, M> known = call.knowledge();
    if (known.books().kept().isEmpty()
        || known.memory().scratch().filter(Scratch::wasUsed).isEmpty()) {
      return;
    }
    Set<List<Long>> seen = new HashSet<>();
    List<B> level = List.of(start);
    for (int ply = 0; ply <= Policy.PLIES_KEPT_FROM_DISK; ply++) {
      List<B> next = new ArrayList<>();
      for (B board : level) {
        if (seen.add(keyOf(board)) && keep(board)) {
          rules().legalMoves(board).forEach(move -> next.add(rules().apply(board, move)));
        }
      }
      level = next;
    }
  }

  private Rules<B, M> rules() {
    return call.knowledge().rules();
  }

  /** A search finds a book's entries by this key, which may know more symmetries than the rules. */
  private List<Long> keyOf(B board) {
    Key key = new Key();
    Cursor<B, M> cursor = call.space().moves().cursor();
    cursor.moveTo(board);
    cursor.key(key);
    return List.of(key.low(), key.high());
  }

  /** Adds the position's entry if its value is known, and returns whether it is. */
  private boolean keep(B board) {
    Value value =
        rules().outcome(board).isEmpty() ? valueFor(board.toMove(), board) : Value.UNKNOWN;
    if (value == Value.UNKNOWN) {
      return false;
    }
    Optional<M> move =
        rules().legalMoves(board).stream()
            .filter(
                it ->
                    value != Value.LOSS
                        && valueFor(board.toMove(), rules().apply(board, it)) == value)
            .findFirst();
    call.knowledge()
        .books()
        .kept()
        .forEach(book -> book.add(new Entry<>(board, Score.boundsOf(value), move)));
    return true;
  }

  private Value valueFor(Player player, B board) {
    Value forMover =
        rules()
            .outcome(board)
            .map(end -> end.valueFor(board.toMove()))
            .orElseGet(() -> call.oracleValue(board));
    return board.toMove() == player ? forMover : forMover.opposite();
  }
}
