package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.internal.WrittenMoves;
import dev.noughts.core.search.Cursor;
import dev.noughts.variants.connectfour.GravityCursor;
import dev.noughts.variants.connectfour.UprightBoard;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.teaching.ConnectFourExplainer;
import dev.noughts.variants.teaching.LineExplainer;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Connect Four: discs fall to the lowest empty square of their column, and four in a line win. X is
 * {@link Player#FIRST}. Immutable.
 *
 * <p>A move is written as its column, from 1. A position is written as its rows from the top, and
 * can also be read from its moves, as in {@code 4453}, by column letters as {@code ddec}, or by
 * squares as {@code d1 d2 e1 c1}, with rows from the bottom. Each method refuses a position of
 * another size with an {@link IllegalArgumentException}.
 */
public final class ConnectFour implements NotatedRules<ConnectFour.Position, ConnectFour.Drop> {
  /**
   * The move that drops a disc.
   *
   * @param column counted from 1, from the left
   */
  public record Drop(int column) implements Move {
    /** Returns the column's number. */
    @Override
    public String toString() {
      return String.valueOf(column);
    }
  }

  private static final CharMatcher LETTER =
      CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z'));
  private static final Pattern COLUMN = Pattern.compile("-?[0-9]+|[a-zA-Z]");
  private static final Pattern SQUARE = Pattern.compile("([a-zA-Z])([0-9]+)");

  private final Layout layout;
  private final LineSet lines;
  private final UprightBoard upright;
  private final Symmetries mirror;

  private ConnectFour(int rows, int columns, int line) {
    layout = new Layout(Box.rectangle(rows, columns, line), 1);
    lines = layout.box().lines();
    upright = new UprightBoard(rows, columns);
    mirror = layout.box().flips().first(2);
  }

  /**
   * Returns the game on a board of this size. The usual one has 6 rows and 7 columns.
   *
   * @throws IllegalArgumentException unless both are from 3 to 10
   */
  public static ConnectFour of(int rows, int columns) {
    checkArgument(
        Math.min(rows, columns) >= 3 && Math.max(rows, columns) <= 10,
        "Rows and columns must be from 3 to 10, not %s and %s",
        rows,
        columns);
    return new ConnectFour(rows, columns, Math.min(4, Math.max(rows, columns)));
  }

  /**
   * Returns the game on the same board in which {@code line} discs win, as five do in Connect Five.
   *
   * @throws IllegalArgumentException unless that is from 1 to the longer side
   */
  public ConnectFour withLine(int line) {
    return new ConnectFour(rows(), columns(), line);
  }

  /** Returns how many discs make a line. */
  public int lineLength() {
    return layout.box().lineLength();
  }

  /** Returns the height of the board. */
  public int rows() {
    return layout.box().rows();
  }

  /** Returns the width of the board. */
  public int columns() {
    return layout.box().columns();
  }

  /**
   * Returns the squares of each line that the last move has completed, rows counted from the top.
   */
  public List<List<Cell>> completedLines(Position board) {
    return layout.cellsOf(marksOf(board).completedLines(lines));
  }

  @Override
  public Position initialBoard() {
    return new Position(layout, Marks.none(lines));
  }

  @Override
  public List<Drop> legalMoves(Position board) {
    Marks marks = marksOf(board);
    return IntStream.range(0, marks.hasLine() ? 0 : upright.columns())
        .filter(column -> upright.landing(marks, column) >= 0)
        .mapToObj(this::dropOn)
        .toList();
  }

  @Override
  public Position apply(Position board, Drop move) {
    if (move.column < 1 || move.column > upright.columns()) {
      throw new IllegalMoveException("Column out of range");
    }
    int cell = upright.landing(marksOf(board), move.column - 1);
    if (cell < 0) {
      throw new IllegalMoveException(
          outcome(board).isEmpty() ? "That column is full" : "The game is over");
    }
    return new Position(layout, board.marks.with(lines, cell));
  }

  @Override
  public Optional<Outcome> outcome(Position board) {
    return marksOf(board).outcome(lines);
  }

  @Override
  public Position canonical(Position board) {
    return new Position(layout, marksOf(board).leastImage(mirror));
  }

  @Override
  public int estimate(Position board) {
    Cursor<Position, Drop> cursor = newCursor().orElseThrow();
    cursor.moveTo(board);
    return cursor.estimate();
  }

  @Override
  public Optional<Cursor<Position, Drop>> newCursor() {
    return Optional.of(GravityCursor.of(upright, lines, this::marksOf, this::dropOn));
  }

  /** Returns the opening book of the usual board, with which a move needs two seconds at most. */
  @Override
  public Optional<URL> openingBookResource() {
    return Optional.ofNullable(ConnectFour.class.getResource("books/connect-four.book"))
        .filter(unused -> rows() == 6 && columns() == 7 && lineLength() == 4);
  }

  @Override
  public String formatBoard(Position board) {
    return layout.format(marksOf(board)::markAt);
  }

  /** Reads a position from its rows or its moves, and refuses one that no game reaches. */
  @Override
  public Position parseBoard(String text) {
    // No mark is a letter from a to j.
    if (!MoveSequence.isOne(text) && !Layout.FILLER.removeFrom(text).matches("[a-jA-J][a-nA-N]*")) {
      return Typos.offeringSwap(text, this::parseRows);
    }
    String moves = WrittenMoves.withoutNumbers(text);
    boolean squares = MoveSequence.isOne(moves) && LETTER.matchesAnyOf(moves);
    if (squares
        && !SQUARE.matcher(Layout.FILLER.collapseFrom(moves, ' ')).replaceAll("").isBlank()) {
      Typos.requireAscii(text);
      throw new NotationException("Write every move alike: as in 4453, ddec or d1 d2 e1 c1");
    }
    return MoveSequence.play(this, moves, squares ? SQUARE.pattern() : "10|\\S");
  }

  private Position parseRows(String text) {
    Marks marks = Marks.parse(lines, layout.parse(text, "XO"));
    upright.checkReachable(marks, marks.completedLines(lines));
    return new Position(layout, marks);
  }

  @Override
  public Drop parseMove(Position board, String text) {
    Typos.requireAscii(text);
    String word = Layout.FILLER.trimFrom(text);
    if (COLUMN.matcher(word).matches()) {
      return new Drop(layout.onBoard(Cell.of(1, Layout.number(word))).column());
    }
    Matcher square = SQUARE.matcher(word);
    if (!square.matches()) {
      throw new NotationException("Expected a column, such as 4");
    }
    return dropOnto(board, parseMove(board, square.group(1)), Layout.number(square.group(2)));
  }

  /** Checks that a disc lands in the row that was written, counted from the bottom. */
  private Drop dropOnto(Position board, Drop move, int row) {
    int cell = upright.landing(marksOf(board), move.column - 1);
    int landing = rows() - cell / columns();
    if (cell >= 0 && row != landing) {
      throw new NotationException(
          "A disc in that column lands in row " + landing + " from the bottom");
    }
    return move;
  }

  @Override
  public String movePrompt() {
    return "a column";
  }

  @Override
  public Optional<Grid<Drop>> grid(Position board) {
    Marks marks = marksOf(board);
    IntPredicate open =
        cell -> !marks.hasLine() && upright.landing(marks, cell % upright.columns()) == cell;
    return Optional.of(
        layout.grid(
            marks::markAt,
            cell -> Optional.of(dropOn(cell)).filter(unused -> open.test(cell)),
            marks.completedLines(lines),
            panel -> false));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.FALLING_DISCS;
  }

  @Override
  public Optional<Explanation> explain(Position board) {
    return explainer(board).position();
  }

  @Override
  public Optional<String> explainMove(Position board, Drop move) {
    return explainer(board).move(upright.landing(marksOf(board), move.column - 1));
  }

  private LineExplainer explainer(Position board) {
    return new ConnectFourExplainer(lines, upright, marksOf(board));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConnectFour that && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return layout.hashCode();
  }

  @Override
  public String toString() {
    return "Connect Four, "
        + upright.rows()
        + "x"
        + upright.columns()
        + (lineLength() == 4 ? "" : " with lines of " + lineLength());
  }

  /** Returns the move in a cell's column. The top row's cells are numbered as the columns are. */
  private Drop dropOn(int cell) {
    return new Drop(cell % upright.columns() + 1);
  }

  private Marks marksOf(Position board) {
    checkArgument(board.layout.equals(layout), "%s is not a position of %s", board, this);
    return board.marks;
  }

  /** The discs on a Connect Four board. Immutable; its {@code toString} is its notation. */
  public static final class Position implements Board {
    private final Layout layout;
    private final Marks marks;

    private Position(Layout layout, Marks marks) {
      this.layout = layout;
      this.marks = marks;
    }

    @Override
    public Player toMove() {
      return marks.toMove();
    }

    /**
     * Returns whose disc lies on a square, if anyone's. Rows count from the top.
     *
     * @throws IllegalArgumentException if the square is off the board
     */
    public Optional<Player> owner(Cell square) {
      return marks.owner(layout.index(square));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position that
          && marks.equals(that.marks)
          && layout.equals(that.layout);
    }

    @Override
    public int hashCode() {
      return marks.hashCode();
    }

    @Override
    public String toString() {
      return layout.format(marks::markAt);
    }
  }
}
