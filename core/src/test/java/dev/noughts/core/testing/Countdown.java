package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Part;
import dev.noughts.core.search.Sum;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The players take one or two from a number, and whoever reaches zero wins. Every hook is sound, so
 * that a test can break one.
 */
class Countdown implements NotatedRules<Countdown.Count, Countdown.Step> {
  record Count(int left, Player toMove) implements Board {}

  record Step(int size) implements Move {}

  record Pile(int left) implements Part {
    @Override
    public List<Pile> options() {
      return IntStream.of(left - 1, left - 2).filter(n -> n >= 0).mapToObj(Pile::new).toList();
    }
  }

  @Override
  public Count initialBoard() {
    return new Count(10, Player.FIRST);
  }

  @Override
  public List<Step> legalMoves(Count board) {
    return IntStream.rangeClosed(1, Math.min(2, board.left)).mapToObj(Step::new).toList();
  }

  @Override
  public Count apply(Count board, Step move) {
    if (move.size > board.left) {
      throw new IllegalMoveException("Too many");
    }
    return new Count(board.left - move.size, board.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Count board) {
    return board.left == 0
        ? Optional.of(Outcome.winFor(board.toMove.opponent()))
        : Optional.empty();
  }

  @Override
  public Count canonical(Count board) {
    return new Count(board.left, Player.FIRST);
  }

  @Override
  public Optional<Cursor<Count, Step>> newCursor() {
    return Optional.of(new Walker());
  }

  @Override
  public Optional<Oracle<Count>> newOracle() {
    return Optional.of(board -> board.left % 3 == 0 ? Value.LOSS : Value.WIN);
  }

  @Override
  public Optional<Sum> asSum(Count board) {
    return Optional.of(new Sum(List.of(new Pile(board.left)), false));
  }

  @Override
  public String formatBoard(Count board) {
    return String.valueOf(2 * board.left + (board.toMove == Player.FIRST ? 0 : 1));
  }

  @Override
  public Count parseBoard(String text) {
    int number = Integer.parseInt(text);
    return new Count(number / 2, number % 2 == 0 ? Player.FIRST : Player.SECOND);
  }

  static class Walker implements Cursor<Count, Step> {
    int left;
    Player mover = Player.FIRST;

    @Override
    public void moveTo(Count board) {
      left = board.left;
      mover = board.toMove;
    }

    @Override
    public Player toMove() {
      return mover;
    }

    @Override
    public Outcome outcome() {
      return left == 0 ? Outcome.winFor(mover.opponent()) : null;
    }

    @Override
    public void legalMoves(MoveList into) {
      IntStream.rangeClosed(1, Math.min(2, left)).forEach(into::add);
    }

    @Override
    public Step decode(int move) {
      return new Step(move);
    }

    @Override
    public void play(int move) {
      left -= move;
      mover = mover.opponent();
    }

    @Override
    public void undo(int move) {
      left += move;
      mover = mover.opponent();
    }

    @Override
    public void key(Key into) {
      into.set(left, 0);
    }
  }
}
