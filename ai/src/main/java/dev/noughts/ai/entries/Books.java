package dev.noughts.ai.entries;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Survey;
import dev.noughts.ai.solve.Keeper;
import dev.noughts.ai.table.Pins;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The books of one solver.
 *
 * @param read those whose results and moves it uses
 * @param kept those to which it adds its own
 */
public record Books<B extends Board, M extends Move>(
    List<Entries<B, M>> read, List<Entries<B, M>> kept) implements Keeper<B> {
  public static <B extends Board, M extends Move> Books<B, M> none() {
    return new Books<>(List.of(), List.of());
  }

  /**
   * Returns the books' bounds under some cursors' keys, which hold only for one run.
   *
   * @throws IllegalArgumentException if the books contradict each other
   */
  public Optional<Pins> pins(Rules<B, M> rules, Cursors<B, M> cursors) {
    Supplier<Optional<Pins>> maker = () -> newPins(cursors.another().cursor());
    return read.size() == 1 && cursors.areGamesOwn()
        ? read.get(0).pinsFor(rules, maker)
        : maker.get();
  }

  private Optional<Pins> newPins(Cursor<B, M> cursor) {
    int size = read.stream().mapToInt(Entries::size).sum();
    Pins pins = new Pins(2 * size);
    Key key = new Key();
    for (Entries<B, M> book : read) {
      for (B board : book.positions()) {
        cursor.moveTo(board);
        cursor.key(key);
        int all = pins.add(key.low(), key.high(), book.bounds(board));
        if (Score.lower(all) > Score.upper(all)) {
          throw new IllegalArgumentException(
              "The books contradict each other at " + book.rules().formatBoard(board));
        }
      }
    }
    return Optional.of(pins).filter(unused -> size > 0);
  }

  /** Returns the first of {@code moves} that a book gives, with the position's value. */
  public Optional<Finding<M>> finding(B board, List<M> moves) {
    return read.stream()
        .flatMap(
            book ->
                book.move(board, moves).stream()
                    .map(move -> Finding.of(Score.valueOf(book.bounds(board)), List.of(move))))
        .findFirst();
  }

  /** Returns whether a book has a move for the start of the game. */
  public boolean coverOpening(Rules<B, M> rules) {
    B start = rules.initialBoard();
    return !read.isEmpty() && finding(start, rules.legalMoves(start)).isPresent();
  }

  @Override
  public long nodesWorthKeeping() {
    return kept.stream()
        .mapToLong(it -> Policy.nodesWorthKeeping(it.size()))
        .min()
        .orElse(Long.MAX_VALUE);
  }

  @Override
  @SuppressWarnings("unchecked") // The moves are those that this game's cursor has decoded.
  public void keep(B start, List<Move> moves, int bounds, Optional<Move> best) {
    for (Entries<B, M> book : kept) {
      B board = start;
      for (Move move : moves) {
        board = book.rules().apply(board, (M) move);
      }
      book.add(new Entry<>(board, bounds, best.map(it -> (M) it)));
    }
  }

  /** Keeps what a call has proved of a position and of its moves. */
  public void keep(B board, Survey<M> survey) {
    for (Entries<B, M> book : kept) {
      addLine(book, board, survey.position(), true);
      survey.moves().values().forEach(finding -> addLine(book, board, finding, false));
    }
  }

  /**
   * Adds an entry for each position along a finding's line. Finding that line again would take a
   * search at each.
   *
   * @param isBest whether the finding is that of the position, and not just of its first move
   */
  public static <B extends Board, M extends Move> void addLine(
      Entries<B, M> book, B start, Finding<M> finding, boolean isBest) {
    int bounds = finding.bounds();
    List<M> line = finding.plies().isPresent() ? finding.line() : finding.line().subList(0, 1);
    B board = start;
    for (int ply = 0; finding.value() != Value.UNKNOWN && ply <= line.size(); ply++) {
      Optional<M> move = ply < line.size() ? Optional.of(line.get(ply)) : Optional.empty();
      if ((isBest || ply > 0) && book.rules().outcome(board).isEmpty()) {
        book.add(new Entry<>(board, bounds, move));
      }
      if (move.isPresent()) {
        B next = book.rules().apply(board, move.get());
        bounds = Score.after(bounds, next.toMove() == board.toMove());
        board = next;
      }
    }
  }

  /** Returns the books that are only read. */
  public Books<B, M> unchanging() {
    return new Books<>(read.stream().filter(it -> !kept.contains(it)).toList(), List.of());
  }
}
