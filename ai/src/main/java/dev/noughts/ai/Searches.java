package dev.noughts.ai;

import com.google.common.base.Suppliers;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Oracle;
import java.util.Optional;
import java.util.function.Supplier;

/** What a solver keeps from one call to the next: its cursor, its oracle and its tables. */
final class Searches<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Limits limits;
  private final Cursor<B, M> cursor;
  private final Optional<Oracle<B>> oracle;
  private final Prover<B> prover;
  private final Supplier<ThreatSearch<B, M>> threats;
  private final Supplier<SumSolver> sums;
  private final Supplier<Table> guesses;
  private final Supplier<Table> shallowGuesses;

  Searches(Rules<B, M> rules, Limits limits) {
    this.rules = rules;
    this.limits = limits;
    long bytes = limits.tableBytes();
    Optional<Cursor<B, M>> own = rules.newCursor();
    if (own.isPresent()) {
      cursor = own.get();
      Supplier<Cursor<B, M>> more = () -> rules.newCursor().orElseThrow();
      prover = new Prover<>(more, new Table(bytes / 4 * 3), limits.threads(), /* peek= */ false);
    } else {
      cursor = new PlainCursor<>(rules, bytes / 2);
      prover = new Prover<>(cursor, new Table(bytes / 4));
    }
    oracle = rules.newOracle();
    threats = Suppliers.memoize(() -> new ThreatSearch<>(cursor, new Table(bytes / 16)));
    sums = Suppliers.memoize(() -> new SumSolver(bytes, limits.threads()));
    guesses = Suppliers.memoize(() -> new Table(bytes / 16));
    shallowGuesses = Suppliers.memoize(() -> new Table(bytes / 16));
  }

  Prover<B> prover() {
    return prover;
  }

  ThreatSearch<B, M> threats() {
    return threats.get();
  }

  RootMoves<B, M> moves() {
    return new RootMoves<>(cursor);
  }

  Lookahead<B, M> lookahead(Meter meter) {
    return new Lookahead<>(cursor, guesses.get(), meter, /* keen= */ true);
  }

  Lookahead<B, M> shallowLookahead(Meter meter) {
    return new Lookahead<>(cursor, shallowGuesses.get(), meter, /* keen= */ false);
  }

  /** Lets the oracle do the work that answers for {@code board} and its moves. */
  void prepare(B board, Meter meter) {
    oracle.ifPresent(it -> it.prepare(board, new OracleBudget(meter, limits)));
  }

  /** Returns the value of an unfinished position if the oracle or the algebra of sums gives it. */
  Value shortcut(B board, Meter meter) {
    Value value = ask(board);
    if (value == Value.UNKNOWN) {
      prepare(board, meter);
      value = ask(board);
    }
    if (value == Value.UNKNOWN) {
      value = rules.asSum(board).map(sum -> sums.get().value(sum, meter)).orElse(value);
    }
    return value;
  }

  private Value ask(B board) {
    return oracle.isPresent() ? oracle.get().value(board) : Value.UNKNOWN;
  }
}
