package dev.noughts.ai.plan;

import com.google.common.base.Suppliers;
import dev.noughts.ai.game.Cursors;
import dev.noughts.ai.game.MoveOrder;
import dev.noughts.ai.game.Tactics;
import dev.noughts.ai.game.Traits;
import dev.noughts.ai.graph.Tablebase;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.Lookahead;
import dev.noughts.ai.play.MonteCarlo;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.IterativeDeepening;
import dev.noughts.ai.solve.MarginSearch;
import dev.noughts.ai.solve.MoveFilter;
import dev.noughts.ai.solve.OracleProof;
import dev.noughts.ai.solve.ParallelSearch;
import dev.noughts.ai.solve.ProofMethod;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Cursor;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one call at a time works with: a cursor, and the searches over the shared tables. */
public final class Workspace<B extends Board, M extends Move> {
  final Rules<B, M> rules;
  final Rules<B, M> guided;
  final Memory memory;
  final Cursor<B, M> cursor;
  final Table proofs;
  final Optional<OracleProof<B>> oracle;
  final Optional<Tablebase<B, M>> tablebase;
  final Policy policy;
  final Books<B, M> books;

  /** Reads the tables while the cursor is in the midst of a search. */
  final Supplier<Cursor<B, M>> reader;

  final Map<Method, ProofMethod<B>> methods = new EnumMap<>(Method.class);
  final MonteCarlo<B, M> monteCarlo;
  final Table shallowGuesses;
  final Supplier<MonteCarlo<B, M>> shallowGames;

  final Knowledge<B, M> shared;
  private final Cursors<B, M> cursors;
  private @Nullable MarginSearch<B, M> margins;

  Workspace(Knowledge<B, M> shared, Cursors<B, M> cursors) {
    this.shared = shared;
    this.cursors = cursors;
    policy = shared.policy;
    books = shared.books;
    reader = Suppliers.memoize(cursors::newReader);
    rules = shared.rules;
    guided = shared.guided;
    memory = shared.memory;
    cursor = cursors.own();
    proofs = shared.proofs;
    oracle = shared.oracle;
    tablebase = shared.tablebase;
    shallowGuesses = shared.shallowGuesses;
    ParallelSearch<B> search = ParallelSearch.alphaBeta(cursors, proofs).keeping(books);
    if (mayRepeat()) {
      // A bound on the plies ends every line, and makes the answer the same whatever the path.
      methods.put(
          Method.ALPHA_BETA,
          (question, nodes, meter) ->
              question.plies() == Cursor.UNLIMITED
                  ? Answer.DECLINED
                  : search.attempt(question, nodes, meter));
      methods.put(Method.FORWARD_SEARCH, new IterativeDeepening<>(cursor, search));
    } else {
      oracle.ifPresent(it -> methods.put(Method.ORACLE, it));
      methods.put(Method.SUMS, shared.sums);
      methods.put(Method.ALPHA_BETA, search);
      methods.put(Method.ITERATIVE_DEEPENING, new IterativeDeepening<>(cursor, search));
      methods.put(Method.DFPN_IMMEDIATE_THREATS, proofNumbers(MoveFilter.IMMEDIATE_THREATS));
      methods.put(Method.DFPN_FORCING_MOVES, proofNumbers(MoveFilter.FORCING_MOVES));
      methods.put(Method.DFPN_ALL_MOVES, proofNumbers(MoveFilter.ALL_MOVES));
    }
    monteCarlo = new MonteCarlo<>(rules, cursors, proofs, memory);
    shallowGames =
        Suppliers.memoize(() -> new MonteCarlo<>(rules, cursors, new Table(memory), memory));
  }

  private ProofMethod<B> proofNumbers(MoveFilter filter) {
    return ParallelSearch.proofNumbers(cursors, filter, proofs, shared.proofNumbers).keeping(books);
  }

  boolean hasOpeningBook() {
    return shared.hasOpeningBook;
  }

  boolean hasMargins() {
    return rules instanceof ScoredRules && !mayRepeat();
  }

  MarginSearch<B, M> margins() {
    if (margins == null) {
      margins =
          new MarginSearch<>(
              (ScoredRules<B, M>) rules, cursors.scored(shared.plainCursors), shared.margins);
    }
    return margins;
  }

  boolean mayRepeat() {
    return tablebase.isPresent();
  }

  /** Returns what the game offers, for a guess about an unfinished position. */
  Traits traits(B board, Meter meter) {
    return shared.sampler.traits(cursors, board, meter);
  }

  Lookahead<B, M> lookahead(Traits traits) {
    return new Lookahead<>(cursors, shared.guesses, traits);
  }

  public MoveOrder<B, M> moves() {
    return new MoveOrder<>(cursor);
  }

  Tactics<B, M> tactics() {
    return new Tactics<>(rules, cursor);
  }
}
