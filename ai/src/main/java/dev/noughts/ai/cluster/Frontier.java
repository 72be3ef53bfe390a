package dev.noughts.ai.cluster;

import com.google.common.collect.Lists;
import dev.noughts.ai.book.BookFile;
import dev.noughts.ai.book.BookText;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.game.PlainCursor;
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
import java.util.stream.IntStream;

/**
 * The top of a proof: the positions that were too hard for one task, and below them the open ones
 * that matter most.
 *
 * <p>As in the young brothers wait concept (Feldmann et al.), a position whose mover is expected to
 * succeed has one move worked on, and one whose mover is expected to fail has all of them, since
 * all will be needed.
 */
public final class Frontier<B extends Board, M extends Move> implements Closeable {
  /** A move is tried once the one before it has had this many times as much work in vain. */
  private static final double PATIENCE = 8;

  /** After this many failures, a mover who was expected to succeed no longer is. */
  private static final int FAILURES_TO_DOUBT = 2;

  /** The question whether the side to move reaches a {@link Score}: 1 for a win, 0 for a draw. */
  public record Goal<B extends Board>(B board, int score) {}

  private final Closeable file;
  private final Entries<B, M> book;
  private final NotatedRules<B, M> rules;
  private final Cursor<B, M> cursor;
  private final B start;

  /** For each goal that was split, the goals after its moves, the likely best first. */
  private final Map<Goal<B>, List<Goal<B>>> splits = new HashMap<>();

  Frontier(Entries<B, M> book, B start, Closeable file) {
    this.file = file;
    this.book = book;
    rules = book.rules();
    this.start = start;
    cursor = rules.newCursor().orElseGet(() -> new PlainCursor<>(rules, new Memory(0)));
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

  /** Returns up to {@code count} goals to work on, or none if the start's value is in the book. */
  public List<Goal<B>> next(int count) {
    for (int score = 1; score >= 0; score--) {
      // The start is split at once, so that the book gets a move with its value.
      Goal<B> root = new Goal<>(start, score);
      if (isOpen(root)) {
        splits.computeIfAbsent(root, this::goalsAfter);
        backUp(root, new HashSet<>());
      }
      if (isOpen(root)) {
        Set<Goal<B>> leaves = new LinkedHashSet<>();
        collect(root, true, leaves, count);
        return List.copyOf(leaves);
      }
    }
    return List.of();
  }

  /** Adds the lines that a task has returned to the book. A goal still open is split. */
  public void report(Goal<B> goal, List<String> found) {
    book.addAll(Lists.transform(found, line -> BookText.parse(rules, line)));
    if (isOpen(goal)) {
      splits.computeIfAbsent(goal, this::goalsAfter);
    }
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
    if (leaves.size() == count) {
      return;
    } else if (after == null) {
      leaves.add(goal);
      return;
    }
    List<Goal<B>> open = after.stream().filter(this::isOpen).toList();
    boolean succeeds = expectsSuccess && after.size() - open.size() < FAILURES_TO_DOUBT;
    for (Goal<B> next : succeeds ? List.of(mostPromising(open)) : open) {
      collect(next, hasSameMover(goal, next) == succeeds, leaves, count);
    }
  }

  private Goal<B> mostPromising(List<Goal<B>> open) {
    return open.get(
        IntStream.range(0, open.size())
            .boxed()
            .min(
                Comparator.comparingDouble(
                    i -> (1 + tasksBelow(open.get(i))) * Math.pow(PATIENCE, i)))
            .orElseThrow());
  }

  /** Counts the tasks that have run out of time on a goal and below it. */
  private double tasksBelow(Goal<B> goal) {
    List<Goal<B>> after = splits.get(goal);
    return after == null ? 0 : 1 + after.stream().mapToDouble(this::tasksBelow).sum();
  }

  /** Returns one goal for each move that matters, up to symmetry. */
  private List<Goal<B>> goalsAfter(Goal<B> goal) {
    Player mover = goal.board.toMove();
    MoveList moves = new MoveList();
    cursor.moveTo(goal.board);
    if (!cursor.relevantMoves(goal.score > 0 ? mover : mover.opponent(), Cursor.UNLIMITED, moves)) {
      cursor.legalMoves(moves);
    }
    Set<B> seen = new HashSet<>();
    return IntStream.of(moves.toArray())
        .mapToObj(move -> rules.apply(goal.board, cursor.decode(move)))
        .filter(next -> seen.add(rules.canonical(next)))
        .map(next -> new Goal<>(next, next.toMove() == mover ? goal.score : 1 - goal.score))
        .toList();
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
