package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The required methods of a sound game, to which a test adds a faulty hook. */
class Tampered<B extends Board, M extends Move> implements Rules<B, M> {
  final Rules<B, M> sound;

  Tampered(Rules<B, M> sound) {
    this.sound = sound;
  }

  @Override
  public B initialBoard() {
    return sound.initialBoard();
  }

  @Override
  public List<M> legalMoves(B board) {
    return sound.legalMoves(board);
  }

  @Override
  public B apply(B board, M move) {
    return sound.apply(board, move);
  }

  @Override
  public Optional<Outcome> outcome(B board) {
    return sound.outcome(board);
  }

  @Override
  public boolean mayRepeat() {
    return sound.mayRepeat();
  }

  static <B extends Board, M extends Move> Rules<B, M> withEstimate(
      Rules<B, M> sound, ToIntFunction<B> estimate) {
    return new Tampered<>(sound) {
      @Override
      public int estimate(B board) {
        return estimate.applyAsInt(board);
      }
    };
  }

  static <B extends Board, M extends Move> Rules<B, M> withCursor(
      Rules<B, M> sound, Supplier<Cursor<B, M>> cursor) {
    return new Tampered<>(sound) {
      @Override
      public Optional<Cursor<B, M>> newCursor() {
        return Optional.of(cursor.get());
      }
    };
  }
}
