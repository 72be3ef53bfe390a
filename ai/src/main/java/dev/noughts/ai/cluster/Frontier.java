package dev.noughts.ai.cluster;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.noughts.ai.book.BookFile;
import dev.noughts.ai.book.BookText;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The top of a proof, from which a driver chooses jobs, as in job-level proof-number search (Wu et
 * al. 2011). A goal's proof number is counted in the tasks that have run out of time on it.
 *
 * <p>As in the young brothers wait concept (Feldmann et al.), a position whose mover is expected to
 * succeed has only the move with the least number worked on, and one whose mover is expected to
 * fail has all of them. A goal is split only when cores would otherwise be idle, since its next
 * task can go on from the tables of its last.
 */
public final class Frontier<B extends Board, M extends Move> implements Closeable {
  /** A move is tried once the one before it has so many times its proof number. */
  private static final double PATIENCE = 8;

  /** After this many failures, a mover who was expected to succeed no longer is. */
  private static final int FAILURES_TO_DOUBT = 2;

  /** The question whether the side to move reaches a {@link Score}: 1 for a win, 0 for a draw. */
  public record Goal<B extends Board>(B board, int score) {}

  private final Closeable file;
  private final Entries<B, M> book;
  private final NotatedRules<B, M> rules;
  private final EvaluatedCursor<B, M> cursor;
  private final B start;

  /** For each goal that was split, the goals after its moves, the likely best first. */
  private final Map<Goal<B>, List<Goal<B>>> splits = new HashMap<>();

  /** Each goal, as often as a task has run out of time on it. */
  private final Multiset<Goal<B>> timeouts = HashMultiset.create();

  Frontier(Entries<B, M> book, B start, Closeable file) {
    this.file = file;
    this.book = book;
    rules = book.rules();
    this.start = start;
    cursor = Cursors.of(rules, Evaluation.shippedOrEstimate(rules), new Memory(0)).own();
  }

  /** Opens or creates the book that gets the results, as {@code Book.keep} does. */
  public static <B extends Board, M extends Move> Frontier<B, M> open(
      Path file, GameRecord<B, M> game, B start) throws IOException {
    BookFile<B, M> kept = BookFile.keep(file, game);
    return new Frontier<>(kept.entries(), start, kept);
  }

  /** Returns the lines of the book, for the workers. */
  public List<String> lines() {
    return book.all().stream().map(it -> BookText.format(rules, it)).toList();
  }

  public int size() {
    return book.size();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /**
   * Returns up to {@code count} goals to work on, or none if the start's value is in the book. It
   * splits those that have run out of time until there is one for each core.
   */
  public List<Goal<B>> next(int cores, int count) {
    for (int score = 1; score >= 0; score--) {
      // The start is split at once, so that the book gets a move with its value.
      Goal<B> root = new Goal<>(start, score);
      for (Optional<Goal<B>> split = Optional.of(root); isOpen(root); ) {
        splits.computeIfAbsent(split.get(), this::goalsAfter);
        backUp(root, new HashSet<>());
        Set<Goal<B>> leaves = new LinkedHashSet<>();
        if (isOpen(root)) {
          collect(root, looksReachable(root), leaves, count);
          split = leaves.stream().filter(timeouts::contains).findFirst();
          if (leaves.size() >= cores || split.isEmpty()) {
            return List.copyOf(leaves);
          }
        }
      }
    }
    return List.of();
  }

  /** Most of the costly results on the way to an answer favour the same side as the answer does. */
  private boolean looksReachable(Goal<B> root) {
    int lead = 0;
    for (Entry<B, M> entry : book.all()) {
      Goal<B> alike = after(root, entry.board());
      if (Score.settles(entry.bounds(), alike.score)) {
        lead += helps(root, alike) ? 1 : -1;
      }
    }
    return lead >= 0;
  }

  /**
   * Adds the lines that a task has returned to the book, and returns whether they settle its goal.
   */
  public boolean report(Goal<B> goal, List<String> found) {
    book.addAll(Lists.transform(found, line -> BookText.parse(rules, line)));
    if (isOpen(goal)) {
      timeouts.add(goal);
    }
    return !isOpen(goal);
  }

  /** Writes into the book what follows for each split goal from the goals after it. */
  private void backUp(Goal<B> goal, Set<Goal<B>> visited) {
    List<Goal<B>> after = splits.get(goal);
    if (after != null && isOpen(goal) && visited.add(goal)) {
      after.forEach(next -> backUp(next, visited));
      boolean succeeds = after.stream().anyMatch(next -> !isOpen(next) && helps(goal, next));
      if (succeeds || after.stream().noneMatch(this::isOpen)) {
        int bounds = Score.with(Table.ABSENT, goal.score, succeeds ? goal.score : goal.score - 1);
        book.add(new Entry<>(goal.board, bounds, Optional.empty()));
      }
    }
  }

  private void collect(Goal<B> goal, boolean expectsSuccess, Set<Goal<B>> leaves, int count) {
    List<Goal<B>> after = splits.get(goal);
    if (leaves.size() >= count) {
      return;
    } else if (after == null) {
      leaves.add(goal);
      return;
    }
    List<Goal<B>> open = after.stream().filter(this::isOpen).toList();
    boolean succeeds = expectsSuccess && after.size() - open.size() < FAILURES_TO_DOUBT;
    for (Goal<B> next : succeeds ? List.of(mostProving(goal, open)) : open) {
      collect(next, hasSameMover(goal, next) == succeeds, leaves, count);
    }
  }

  private Goal<B> mostProving(Goal<B> goal, List<Goal<B>> open) {
    ToDoubleFunction<Integer> number =
        i ->
            (1 + proofNumber(open.get(i), hasSameMover(goal, open.get(i)))) * Math.pow(PATIENCE, i);
    return open.get(
        IntStream.range(0, open.size())
            .boxed()
            .min(Comparator.comparingDouble(number))
            .orElseThrow());
  }

  /**
   * Returns the work that has gone in vain into the cheapest way of showing that an open goal's
   * mover succeeds, or fails.
   */
  private int proofNumber(Goal<B> goal, boolean succeeds) {
    IntStream numbers =
        splits.getOrDefault(goal, List.of()).stream()
            .filter(this::isOpen)
            .mapToInt(next -> proofNumber(next, hasSameMover(goal, next) == succeeds));
    // An untried move says nothing of the work that is left.
    return timeouts.count(goal)
        + (succeeds ? numbers.filter(it -> it > 0).min().orElse(0) : numbers.sum());
  }

  /** Returns one goal for each move that matters, up to symmetry. */
  private List<Goal<B>> goalsAfter(Goal<B> goal) {
    Player mover = goal.board.toMove();
    MoveList moves = new MoveList();
    Cursor<B, M> at = cursor.cursor();
    at.moveTo(goal.board);
    if (!at.relevantMoves(goal.score > 0 ? mover : mover.opponent(), Cursor.UNLIMITED, moves)) {
      at.legalMoves(moves);
    }
    cursor.evaluator().order(moves);
    Set<B> seen = new HashSet<>();
    return IntStream.of(moves.toArray())
        .mapToObj(move -> rules.apply(goal.board, at.decode(move)))
        .filter(next -> seen.add(rules.canonical(next)))
        .map(next -> after(goal, next))
        .toList();
  }

  /** Returns the same question about a later position, as its mover sees it. */
  private Goal<B> after(Goal<B> goal, B later) {
    return new Goal<>(later, later.toMove() == goal.board.toMove() ? goal.score : 1 - goal.score);
  }

  private boolean isOpen(Goal<B> goal) {
    return !Score.settles(book.bounds(goal.board), goal.score);
  }

  /** Returns whether a settled goal after a move makes that move reach the goal before it. */
  private boolean helps(Goal<B> goal, Goal<B> next) {
    return (Score.lower(book.bounds(next.board)) >= next.score) == hasSameMover(goal, next);
  }

  private static boolean hasSameMover(Goal<?> goal, Goal<?> next) {
    return goal.board.toMove() == next.board.toMove();
  }
}
