package dev.noughts.core.testing;

import static java.util.Objects.requireNonNull;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position with the moves that lead to it from the start, which show that it can occur. */
final class Line<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final B board;
  private final @Nullable Line<B, M> previous;
  private final @Nullable M lastMove;
  private final int length;

  private Line(Rules<B, M> rules, B board, @Nullable Line<B, M> previous, @Nullable M lastMove) {
    this.rules = rules;
    this.board = board;
    this.previous = previous;
    this.lastMove = lastMove;
    this.length = previous == null ? 0 : previous.length + 1;
  }

  static <B extends Board, M extends Move> Line<B, M> start(Rules<B, M> rules) {
    return new Line<>(rules, rules.initialBoard(), null, null);
  }

  /** Returns a position that the notation admits, with no moves before it. */
  static <B extends Board, M extends Move> Line<B, M> written(
      NotatedRules<B, M> rules, String text) {
    return new Line<>(rules, rules.parseBoard(text), null, null);
  }

  Line<B, M> then(M move) {
    return new Line<>(rules, rules.apply(board, move), this, move);
  }

  B board() {
    return board;
  }

  int length() {
    return length;
  }

  boolean isOver() {
    return rules.outcome(board).isPresent();
  }

  List<M> legalMoves() {
    return rules.legalMoves(board);
  }

  List<Line<B, M>> children() {
    return legalMoves().stream().map(this::then).toList();
  }

  /** Returns the line without its last move. It must have one. */
  Line<B, M> previous() {
    return requireNonNull(previous);
  }

  M lastMove() {
    return requireNonNull(lastMove);
  }

  /** Returns the lines of every length from the start up to this one. */
  List<Line<B, M>> prefixes() {
    List<Line<B, M>> lines = new ArrayList<>();
    for (Line<B, M> line = this; line != null; line = line.previous) {
      lines.add(line);
    }
    Collections.reverse(lines);
    return lines;
  }

  List<M> moves() {
    return prefixes().stream().skip(1).map(Line::lastMove).toList();
  }

  /** Names the moves, in the game's notation if it has one. */
  List<String> namedMoves() {
    return moves().stream()
        .map(rules instanceof NotatedRules<B, M> notated ? notated::formatMove : Object::toString)
        .toList();
  }

  /** Names the position, in the game's notation if it has one. */
  @Override
  public String toString() {
    return rules instanceof NotatedRules<B, M> notated
        ? "'" + notated.formatBoard(board) + "'"
        : board.toString();
  }
}
