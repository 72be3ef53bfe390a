package dev.noughts.ai.plan;

import com.google.common.base.Suppliers;
import dev.noughts.ai.entries.Books;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.eval.TraitSampler;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.graph.Tablebase;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.solve.OracleProof;
import dev.noughts.ai.sums.SumProof;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Supplier;

/** What all the calls of one solver share, even side by side: its tables and its oracle. */
public final class Knowledge<B extends Board, M extends Move> {
  final Rules<B, M> rules;

  final Evaluation<B, M> evaluation;

  final Memory memory;
  final Policy policy;
  final Books<B, M> books;
  final BookReach<B, M> bookReach;
  final Table proofs;
  final Table proofNumbers;
  final Optional<OracleProof<B>> oracle;
  final SumProof<B> sums;
  final Optional<Tablebase<B, M>> tablebase;
  final TraitSampler<B> sampler;
  final Table margins;
  final Table guesses;

  /** For margins, if the game's own cursor cannot tell them. */
  final Supplier<PlainCursor<B, M>> plainCursors;

  /** The last used comes first, so that calls in a row find their own Monte-Carlo trees. */
  private final Deque<Workspace<B, M>> idle = new ConcurrentLinkedDeque<>();

  private final Cursors<B, M> firstCursors;
  private final boolean book;

  /**
   * Creates knowledge with no book. The oracle's stored answers are used if {@code book} is set.
   */
  public Knowledge(Rules<B, M> rules, Memory memory, boolean book, Policy policy) {
    this(rules, Evaluation.shippedOrEstimate(rules), memory, book, policy, Books.none());
  }

  public Knowledge(
      Rules<B, M> rules,
      Evaluation<B, M> evaluation,
      Memory memory,
      boolean book,
      Policy policy,
      Books<B, M> books) {
    this(rules, evaluation, memory, book, policy, books, new TraitSampler<>(rules));
    pin(books);
  }

  private Knowledge(
      Rules<B, M> rules,
      Evaluation<B, M> evaluation,
      Memory memory,
      boolean book,
      Policy policy,
      Books<B, M> books,
      TraitSampler<B> sampler) {
    this.evaluation = evaluation;
    this.book = book;
    this.books = books;
    this.policy = policy;
    this.rules = rules;
    this.memory = memory;
    proofs = new Table(memory);
    proofNumbers = new Table(memory);
    this.sampler = sampler;
    margins = new Table(memory);
    plainCursors = Suppliers.memoize(() -> new PlainCursor<>(rules, memory));
    guesses = new Table(memory);

    // Where play can go round in circles, a win is of no use without its distance.
    boolean repeats = rules.mayRepeat();
    oracle =
        repeats
            ? Optional.empty()
            : rules.newOracle().map(it -> new OracleProof<>(it, memory, book));
    sums = new SumProof<>(rules, memory);
    tablebase = repeats ? Optional.of(new Tablebase<>(rules, memory)) : Optional.empty();
    firstCursors = Cursors.of(rules, evaluation, memory);
    bookReach = new BookReach<>(rules, books.coverOpening(rules));
    idle.add(new Workspace<>(this, firstCursors));
  }

  /**
   * Works with new knowledge of the same game, which has only these books and a share of the
   * budget.
   */
  public <T> T afresh(List<Entries<B, M>> read, double share, Function<Knowledge<B, M>, T> work) {
    try (Memory part = memory.part(share)) {
      return work.apply(
          new Knowledge<>(
              rules, evaluation, part, /* book= */ false, policy, new Books<>(read, List.of())));
    }
  }

  /** Returns knowledge with only what this was given. It keeps no book. */
  Knowledge<B, M> asNew(Memory part) {
    Knowledge<B, M> fresh =
        new Knowledge<>(rules, evaluation, part, book, policy, books.unchanging(), sampler);
    // A plain cursor's keys last only as long as its knowledge.
    if (firstCursors.areGamesOwn()) {
      fresh.proofs.pinAs(proofs);
    }
    return fresh;
  }

  /** Lets every search know these books' results, in place of those of any earlier ones. */
  public void pin(Books<B, M> known) {
    if (!known.read().isEmpty()) {
      known.pins(rules, firstCursors).ifPresent(proofs::pin);
    }
  }

  public Rules<B, M> rules() {
    return rules;
  }

  public Books<B, M> books() {
    return books;
  }

  public Memory memory() {
    return memory;
  }

  /** Runs one call's work in a workspace that is its alone. */
  public <T> T inWorkspace(Function<Workspace<B, M>, T> work) {
    Workspace<B, M> space =
        Optional.ofNullable(idle.poll())
            .orElseGet(() -> new Workspace<>(this, firstCursors.another()));
    try {
      return work.apply(space);
    } finally {
      idle.push(space);
    }
  }
}
