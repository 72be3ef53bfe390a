package dev.noughts.ai.eval;

import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.limits.Memory;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.ScoredCursor;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The cursors of one game, each with its evaluator.
 *
 * @param own the calling thread's
 * @param plain the same, if the game has no cursor of its own. Other threads then get none
 */
public record Cursors<B extends Board, M extends Move>(
    EvaluatedCursor<B, M> own,
    Optional<PlainCursor<B, M>> plain,
    Supplier<Cursor<B, M>> source,
    Evaluation<B, M> evaluation) {
  /** Returns the game's own cursors, or else one over its plain rules. */
  public static <B extends Board, M extends Move> Cursors<B, M> of(
      Rules<B, M> rules, Evaluation<B, M> evaluation, Memory memory) {
    return rules
        .newCursor()
        .map(
            own ->
                new Cursors<>(
                    evaluation.on(own),
                    Optional.empty(),
                    () -> rules.newCursor().orElseThrow(),
                    evaluation))
        .orElseGet(() -> ofPlain(new PlainCursor<>(rules, memory), evaluation));
  }

  /** Returns cursors from this source, each with its own estimate. */
  public static <B extends Board, M extends Move> Cursors<B, M> from(
      Supplier<Cursor<B, M>> source) {
    return new Cursors<>(
        EvaluatedCursor.of(source.get()), Optional.empty(), source, new GameEstimate<>());
  }

  private static <B extends Board, M extends Move> Cursors<B, M> ofPlain(
      PlainCursor<B, M> cursor, Evaluation<B, M> evaluation) {
    return new Cursors<>(evaluation.on(cursor), Optional.of(cursor), cursor::newReader, evaluation);
  }

  public Cursor<B, M> cursor() {
    return own.cursor();
  }

  /** Returns whether other threads can join a search. */
  public boolean areGamesOwn() {
    return plain.isEmpty();
  }

  /** Returns cursors for another call, which give the same keys as these. */
  public Cursors<B, M> another() {
    return plain
        .map(it -> ofPlain(it.newTwin(), evaluation))
        .orElseGet(() -> new Cursors<>(newReader(), plain, source, evaluation));
  }

  /** Returns these cursors if they can tell a margin, and otherwise a twin of a plain one. */
  public Cursors<B, M> scored(Supplier<PlainCursor<B, M>> fallback) {
    return cursor() instanceof ScoredCursor ? this : ofPlain(fallback.get().newTwin(), evaluation);
  }

  /**
   * Returns a new cursor for any thread, whose keys are good for reading the tables, and for
   * writing them if the cursors {@link #areGamesOwn}.
   */
  public EvaluatedCursor<B, M> newReader() {
    return evaluation.on(source.get());
  }

  /** Returns such a cursor with an evaluator that plays random games. */
  public EvaluatedCursor<B, M> newForPlayouts() {
    return new RandomGames<>(evaluation).on(source.get());
  }
}
