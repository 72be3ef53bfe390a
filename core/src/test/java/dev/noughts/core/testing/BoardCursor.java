package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cursor for any game, on a stack of boards. A test supplies the key and any faulty hook. */
abstract class BoardCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private final Rules<B, M> rules;
  private final Deque<B> boards = new ArrayDeque<>();
  private final List<M> movesByCode = new ArrayList<>();
  private final Map<M, Integer> codes = new HashMap<>();

  BoardCursor(Rules<B, M> rules) {
    this.rules = rules;
  }

  B board() {
    return boards.element();
  }

  int codeOf(M move) {
    return codes.computeIfAbsent(
        move,
        it -> {
          movesByCode.add(it);
          return movesByCode.size() - 1;
        });
  }

  @Override
  public void moveTo(B board) {
    boards.clear();
    boards.push(board);
  }

  @Override
  public Player toMove() {
    return board().toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return rules.outcome(board()).orElse(null);
  }

  @Override
  public void legalMoves(MoveList into) {
    rules.legalMoves(board()).forEach(move -> into.add(codeOf(move)));
  }

  @Override
  public M decode(int move) {
    return movesByCode.get(move);
  }

  @Override
  public void play(int move) {
    boards.push(rules.apply(board(), decode(move)));
  }

  @Override
  public void undo(int move) {
    boards.pop();
  }
}
