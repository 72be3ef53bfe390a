package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the search walk plain {@link Rules}. A move's code is its index among the legal moves. */
final class PlainCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private final class Step {
    final B board;
    @Nullable List<M> moves;
    long number;

    Step(B board) {
      this.board = board;
    }
  }

  private final Rules<B, M> rules;
  private final BoardNumbers<B> numbers;
  private final List<Step> line = new ArrayList<>();

  PlainCursor(Rules<B, M> rules, long maxBytes) {
    this.rules = rules;
    this.numbers = new BoardNumbers<>(maxBytes);
  }

  @Override
  public void moveTo(B board) {
    line.clear();
    line.add(new Step(board));
  }

  @Override
  public Player toMove() {
    return here().board.toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return rules.outcome(here().board).orElse(null);
  }

  @Override
  public void legalMoves(MoveList into) {
    int count = moves().size();
    checkState(count > 0, "%s has no legal move, but no outcome either", here().board);
    for (int i = 0; i < count; i++) {
      into.add(i);
    }
  }

  @Override
  public M decode(int move) {
    return moves().get(move);
  }

  @Override
  public void play(int move) {
    line.add(new Step(rules.apply(here().board, decode(move))));
  }

  @Override
  public void undo(int move) {
    line.remove(line.size() - 1);
  }

  @Override
  public void key(Key into) {
    Step here = here();
    here.number = numbers.numberOf(rules.canonical(here.board));
    for (int i = line.size() - 2; i >= 0; i--) {
      if (line.get(i).number == here.number) {
        throw EndlessGameException.repeats(here.board);
      }
    }
    into.set(here.number, 0);
  }

  @Override
  public int estimate() {
    return rules.estimate(here().board);
  }

  private Step here() {
    return line.get(line.size() - 1);
  }

  private List<M> moves() {
    Step here = here();
    if (here.moves == null) {
      here.moves = rules.legalMoves(here.board);
    }
    return here.moves;
  }
}
