package dev.noughts.ai.plan;

import com.google.common.base.Suppliers;
import dev.noughts.ai.dfpn.MoveFilter;
import dev.noughts.ai.dfpn.ProofNumberSearch;
import dev.noughts.ai.entries.Books;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.eval.MoveOrder;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.game.Tactics;
import dev.noughts.ai.graph.Tablebase;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.AlphaBetaChooser;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.MonteCarlo;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.IterativeDeepening;
import dev.noughts.ai.solve.MarginSearch;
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
  final Supplier<MonteCarlo<B, M>> randomGames;

  final Knowledge<B, M> shared;
  final Cursors<B, M> cursors;
  private final Supplier<MonteCarlo<B, M>> monteCarlo;
  private @Nullable MarginSearch<B, M> margins;

  Workspace(Knowledge<B, M> shared, Cursors<B, M> cursors) {
    this.shared = shared;
    this.cursors = cursors;
    policy = shared.policy;
    books = shared.books;
    reader = Suppliers.memoize(() -> cursors.newReader().cursor());
    rules = shared.rules;

    memory = shared.memory;
    cursor = cursors.cursor();
    proofs = shared.proofs;
    oracle = shared.oracle;
    tablebase = shared.tablebase;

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
    monteCarlo =
        Suppliers.memoize(() -> new MonteCarlo<>(rules, cursors::newReader, proofs, memory));
    randomGames =
        Suppliers.memoize(() -> new MonteCarlo<>(rules, cursors::newForPlayouts, proofs, memory));
  }

  private ProofMethod<B> proofNumbers(MoveFilter filter) {
    return new ParallelSearch<>(
            cursors, ProofNumberSearch.factory(filter, proofs, shared.proofNumbers))
        .keeping(books);
  }

  BookReach<B, M> bookReach() {
    return shared.bookReach;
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

  Chooser<B, M> chooser(Evaluation.Search search, Traits traits, long seed) {
    return switch (search) {
      case ALPHA_BETA -> new AlphaBetaChooser<>(cursors, shared.guesses, traits);
      case MONTE_CARLO -> monteCarlo.get().chooser(seed);
    };
  }

  public MoveOrder<B, M> moves() {
    return new MoveOrder<>(cursors.own());
  }

  Tactics<B, M> tactics() {
    return new Tactics<>(rules, cursor);
  }
}
