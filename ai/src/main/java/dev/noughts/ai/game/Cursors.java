package dev.noughts.ai.game;

import dev.noughts.ai.limits.Memory;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.ScoredCursor;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The cursors of one game.
 *
 * @param own the calling thread's
 * @param more makes one for another thread, if the game has cursors of its own
 */
public record Cursors<B extends Board, M extends Move>(
    Cursor<B, M> own, Optional<Supplier<Cursor<B, M>>> more) {
  /** Returns the game's own cursors, or else one over its plain rules. */
  public static <B extends Board, M extends Move> Cursors<B, M> of(
      Rules<B, M> rules, Memory memory) {
    Optional<Cursor<B, M>> own = rules.newCursor();
    return new Cursors<>(
        own.orElseGet(() -> new PlainCursor<>(rules, memory)),
        own.map(unused -> () -> rules.newCursor().orElseThrow()));
  }

  /** Returns whether a cursor is the game's own, and not the one over plain rules. */
  public static boolean isGamesOwn(Cursor<?, ?> cursor) {
    return !(cursor instanceof PlainCursor);
  }

  /** Returns a number that stands for a move in any position. A plain cursor's codes do not. */
  public static int nameOf(Cursor<?, ?> cursor, int move) {
    return isGamesOwn(cursor) ? move : cursor.decode(move).hashCode();
  }

  /** Returns cursors for another call, which give the same keys as these. */
  public Cursors<B, M> another() {
    return new Cursors<>(
        own instanceof PlainCursor<B, M> plain ? plain.newTwin() : newReader(), more);
  }

  /** Returns these cursors if they can tell a margin, and otherwise a twin of a plain one. */
  public Cursors<B, M> scored(Supplier<PlainCursor<B, M>> plain) {
    return own instanceof ScoredCursor
        ? this
        : new Cursors<>(plain.get().newTwin(), Optional.empty());
  }

  /** Returns a new cursor for any thread, whose keys are good for reading the tables. */
  public Cursor<B, M> newReader() {
    return own instanceof PlainCursor<B, M> plain ? plain.newReader() : more.orElseThrow().get();
  }
}
