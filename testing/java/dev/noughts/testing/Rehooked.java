package dev.noughts.testing;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** A game's four methods with other hooks than its own, to try one piece of knowledge at a time. */
public record Rehooked<B extends Board, M extends Move>(
    Rules<B, M> rules,
    Supplier<Optional<Cursor<B, M>>> cursor,
    Supplier<Optional<Oracle<B>>> oracle,
    Function<B, Optional<Sum>> sum,
    ToIntFunction<B> estimator)
    implements RequiredMethods<B, M> {
  /** Returns the game with no hooks. */
  public static <B extends Board, M extends Move> Rehooked<B, M> plain(Rules<B, M> rules) {
    return new Rehooked<>(
        rules, Optional::empty, Optional::empty, board -> Optional.empty(), board -> 0);
  }

  public Rehooked<B, M> withCursor(Supplier<Optional<Cursor<B, M>>> other) {
    return new Rehooked<>(rules, other, oracle, sum, estimator);
  }

  public Rehooked<B, M> withOracle(Supplier<Optional<Oracle<B>>> other) {
    return new Rehooked<>(rules, cursor, other, sum, estimator);
  }

  public Rehooked<B, M> withSums() {
    return new Rehooked<>(rules, cursor, oracle, rules::asSum, estimator);
  }

  public Rehooked<B, M> withEstimate() {
    return new Rehooked<>(rules, cursor, oracle, sum, rules::estimate);
  }

  @Override
  public int estimate(B board) {
    return estimator.applyAsInt(board);
  }

  @Override
  public Optional<Cursor<B, M>> newCursor() {
    return cursor.get();
  }

  @Override
  public Optional<Oracle<B>> newOracle() {
    return oracle.get();
  }

  @Override
  public Optional<Sum> asSum(B board) {
    return sum.apply(board);
  }
}
