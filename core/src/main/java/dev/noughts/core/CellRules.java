package dev.noughts.core;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.internal.CellNotation;
import dev.noughts.core.internal.PanelText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rules of a game on {@link Cells}. They come with a notation and a board for the terminal and the
 * browser, so a game need give only its start and its outcome, and its moves if they are not the
 * usual ones.
 *
 * <p>A position is written as its rows from the top: {@code X../.O./...}, or {@code 13,.,2/...}
 * where a piece is longer than one character. Turns are taken to alternate with each piece on the
 * board; otherwise {@code @1} or {@code @2} follows, and then any score and {@linkplain Cells#aside
 * aside}, as in {@code @2 3:1;text}. A move is written {@code 2,3=X} or {@code 2,3-1,3}, with the
 * row first.
 */
public interface CellRules extends NotatedRules<Cells, CellMove> {
  /**
   * Returns each piece that a cell can hold; by default X and O. Reading a position refuses others.
   */
  default List<String> pieces() {
    return List.of("X", "O");
  }

  /**
   * Returns how one of the {@link #pieces} looks. By default a game with only X and O has the
   * pieces of its {@link #gridStyle}, for which this returns nothing, and any other shows their
   * text.
   */
  default Optional<Grid.Piece> look(String piece) {
    List<String> marks = List.of("X", "O");
    return marks.contains(piece) && marks.containsAll(pieces())
        ? Optional.empty()
        : Optional.of(Grid.Piece.of(piece));
  }

  /** Returns the lines to highlight; by default none. */
  default List<List<Integer>> completedLines(Cells board) {
    return List.of();
  }

  /**
   * By default any of the {@link #pieces} may go on any empty cell, until the game has an outcome.
   */
  @Override
  default List<CellMove> legalMoves(Cells board) {
    return outcome(board).isPresent() ? List.of() : board.placements(pieces());
  }

  /** By default it refuses a move that is not legal, and leaves the rest to {@link Cells#play}. */
  @Override
  default Cells apply(Cells board, CellMove move) {
    if (!legalMoves(board).contains(move)) {
      throw new IllegalMoveException(formatMove(move) + " is not a legal move");
    }
    return board.play(move);
  }

  @Override
  default String formatBoard(Cells board) {
    return board.toString();
  }

  @Override
  default Cells parseBoard(String text) {
    Cells start = initialBoard();
    return CellNotation.parse(text, start.rows(), start.columns(), pieces());
  }

  @Override
  default String formatMove(CellMove move) {
    String cells = CellNotation.cellsOf(move, initialBoard());
    boolean obvious = move.piece().isEmpty() || pieces().equals(List.of(move.piece()));
    return cells.isEmpty() ? move.piece() : obvious ? cells : cells + "=" + move.piece();
  }

  @Override
  default CellMove parseMove(Cells board, String text) {
    return CellNotation.parseMove(this, board, text);
  }

  @Override
  default String movePrompt() {
    List<CellMove> first = legalMoves(initialBoard());
    boolean alike = !first.isEmpty() && first.get(0).to() != CellMove.NOWHERE;
    return alike ? "a move in the form " + formatMove(first.get(0)) : "a move";
  }

  @Override
  default Optional<Grid<CellMove>> grid(Cells board) {
    ListMultimap<Integer, CellMove> begunAt = ArrayListMultimap.create();
    legalMoves(board)
        .forEach(move -> move.cells().stream().limit(1).forEach(cell -> begunAt.put(cell, move)));
    Set<Integer> highlighted =
        completedLines(board).stream().flatMap(List::stream).collect(toSet());
    List<Grid.Square<CellMove>> squares = new ArrayList<>();
    for (int cell = 0; cell < board.size(); cell++) {
      String piece = board.get(cell);
      List<CellMove> moves = begunAt.get(cell);
      Optional<CellMove> only =
          moves.stream().findFirst().filter(it -> moves.size() == 1 && it.cells().size() == 1);
      boolean inLine = highlighted.contains(cell);
      Optional<Grid.Piece> look = piece.isEmpty() ? Optional.empty() : look(piece);
      squares.add(
          look.isPresent()
              ? Grid.Square.showing(look.get(), only, inLine)
              : new Grid.Square<>(
                  piece.isEmpty() ? Grid.Square.EMPTY : piece.charAt(0), only, inLine));
    }
    return Optional.of(Grid.of(board.rows(), board.columns(), squares));
  }

  @Override
  default List<Integer> gridSquares(Cells board, CellMove move) {
    return move.cells();
  }

  /** By default the caption has any score and {@linkplain Cells#aside aside}. */
  @Override
  default List<String> gridCaptions(Cells board) {
    boolean scored = this instanceof ScoredRules || CellNotation.hasScore(board);
    String aside = board.aside().isEmpty() ? "" : "Aside: " + board.aside();
    String caption = ((scored ? "Score " + CellNotation.score(board) + "  " : "") + aside).strip();
    return caption.isEmpty() ? List.of() : List.of(caption);
  }

  @Override
  default String render(Cells board) {
    return String.join(
        "\n",
        Iterables.concat(PanelText.rows(grid(board).orElseThrow(), 0, " "), gridCaptions(board)));
  }
}
