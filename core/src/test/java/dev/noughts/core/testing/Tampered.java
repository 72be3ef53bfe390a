package dev.noughts.core.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.testing.RequiredMethods;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The required methods of a sound game, to which a test adds a faulty hook. */
class Tampered<B extends Board, M extends Move> implements RequiredMethods<B, M> {
  final Rules<B, M> sound;

  Tampered(Rules<B, M> sound) {
    this.sound = sound;
  }

  @Override
  public Rules<B, M> rules() {
    return sound;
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
