package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import dev.noughts.variants.notakto.NotaktoCursor;
import dev.noughts.variants.notakto.NotaktoOracle;
import dev.noughts.variants.notakto.NotaktoPart;
import dev.noughts.variants.notakto.SmallBoard;
import dev.noughts.variants.notakto.SmallBoardCursor;
import dev.noughts.variants.teaching.NotaktoExplainer;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Notakto on up to 32 rectangular boards of up to 20×20. Both players mark X, on any live board. A
 * board with a line is dead and takes no more marks, and whoever kills the last board loses.
 * Immutable.
 *
 * <p>A position is written as its boards, {@code X../.../...+.../.X./...}, and a move as {@code
 * row,column}, or {@code board,row,column} where there are several. Each method refuses a position
 * of another size, line length or number of boards with an {@link IllegalArgumentException}.
 */
public final class Notakto implements NotatedRules<Notakto.Position, Cell> {
  private static final int MAX_BOARDS = 32;

  /**
   * With more empty cells than this, a board has too many positions to reduce to its canonical
   * form.
   */
  private static final int MAX_PART_CELLS = 25;

  private final Layout layout;
  private final LineSet lines;
  private final Symmetries flips;
  private final Supplier<SmallBoard> symmetries;

  private Notakto(Box box, int boards) {
    this.layout = new Layout(box, boards);
    this.lines = box.lines();
    this.flips = box.flips();
    this.symmetries = Suppliers.memoize(() -> new SmallBoard(lines));
  }

  /**
   * Returns the game on one board, with lines from side to side.
   *
   * @throws IllegalArgumentException unless the size is from 1 to 20
   */
  public static Notakto ofSize(int size) {
    return of(size, size);
  }

  /**
   * Returns the game on one rectangle, with lines as long as its shorter side.
   *
   * @throws IllegalArgumentException unless the sides are from 1 to 20
   */
  public static Notakto of(int rows, int columns) {
    return new Notakto(Box.rectangle(rows, columns, Math.min(rows, columns)), 1);
  }

  /**
   * Returns this game on {@code boards} boards.
   *
   * @throws IllegalArgumentException unless that is from 1 to 32
   */
  public Notakto withBoards(int boards) {
    checkArgument(
        1 <= boards && boards <= MAX_BOARDS, "Boards must be from 1 to 32, not %s", boards);
    return new Notakto(layout.box(), boards);
  }

  /**
   * Returns this game with {@code line} adjacent marks, in a row, column or any diagonal, as a
   * line.
   *
   * @throws IllegalArgumentException unless that is from 1 to the longer side
   */
  public Notakto withLine(int line) {
    Box box = layout.box();
    return new Notakto(Box.rectangle(box.rows(), box.columns(), line), layout.boards());
  }

  /** Returns the height of a board. */
  public int rows() {
    return layout.box().rows();
  }

  /** Returns the width of a board. */
  public int columns() {
    return layout.box().columns();
  }

  /** Returns how many marks make a line. */
  public int lineLength() {
    return layout.box().lineLength();
  }

  /** Returns the number of boards. */
  public int boards() {
    return layout.boards();
  }

  /** Returns the squares of each line that has killed a board. */
  public List<List<Cell>> completedLines(Position board) {
    return layout.cellsOf(linesIn(board));
  }

  @Override
  public Position initialBoard() {
    return new Position(layout, Collections.nCopies(layout.boards(), lines.noCells()), 0);
  }

  @Override
  public List<Cell> legalMoves(Position board) {
    List<Cell> moves = new ArrayList<>();
    for (int index = 0; index < board.in(layout).layout.squares(); index++) {
      if (!board.isDead(index / lines.cells + 1) && board.markAt(index) == Grid.Square.EMPTY) {
        moves.add(layout.cell(index));
      }
    }
    return Collections.unmodifiableList(moves);
  }

  @Override
  public Position apply(Position board, Cell move) {
    int index = layout.index(move);
    if (outcome(board).isPresent()) {
      throw new IllegalMoveException("The game is over");
    } else if (board.isDead(move.board())) {
      throw new IllegalMoveException("That board is dead");
    } else if (board.markAt(index) != Grid.Square.EMPTY) {
      throw new IllegalMoveException("That square is taken");
    }
    int which = move.board() - 1;
    int cell = index % lines.cells;
    List<CellSet> marks = new ArrayList<>(board.marks);
    marks.set(which, marks.get(which).with(cell));
    boolean killed = lines.hasLineThrough(marks.get(which), cell);
    return new Position(layout, marks, killed ? board.dead | (1 << which) : board.dead);
  }

  @Override
  public Optional<Outcome> outcome(Position board) {
    return Integer.bitCount(board.in(layout).dead) == layout.boards()
        ? Optional.of(Outcome.winFor(board.toMove()))
        : Optional.empty();
  }

  /**
   * Replaces each board by one representative of its rotations and reflections, and sorts the
   * boards.
   */
  @Override
  public Position canonical(Position board) {
    return position(board.in(layout).marks.stream().map(this::leastImage).sorted().toList());
  }

  private CellSet leastImage(CellSet marks) {
    return IntStream.range(0, flips.count())
        .mapToObj(flip -> flips.image(flip, marks))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  @Override
  public Optional<Cursor<Position, Cell>> newCursor() {
    if (layout.boards() == 1 && lines.isSmall()) {
      return Optional.of(
          new SmallBoardCursor<>(
              symmetries.get(), board -> board.in(layout).marks.get(0), layout::cell));
    }
    return Optional.of(
        new NotaktoCursor<>(lines, layout.boards(), board -> board.in(layout).marks, layout::cell));
  }

  @Override
  public Optional<Oracle<Position>> newOracle() {
    return Optional.of(
        new NotaktoOracle<>(layout.box(), lines, board -> board.in(layout).liveBoards()));
  }

  /** Returns the book of one 7×7 board, which has every position of up to four marks. */
  @Override
  public Optional<URL> openingBookResource() {
    return Optional.ofNullable(Notakto.class.getResource("books/notakto-7x7.book"))
        .filter(unused -> rows() == 7 && columns() == 7 && lineLength() == 7 && boards() == 1);
  }

  @Override
  public Optional<Sum> asSum(Position board) {
    List<CellSet> live = board.in(layout).liveBoards();
    if (!lines.isSmall()
        || live.size() < 2
        || live.stream().anyMatch(marks -> lines.cells - marks.size() > MAX_PART_CELLS)) {
      return Optional.empty();
    }
    List<NotaktoPart> parts =
        Lists.transform(live, marks -> NotaktoPart.of(symmetries.get(), marks));
    return Optional.of(new Sum(parts, /* misere= */ true));
  }

  @Override
  public String formatBoard(Position board) {
    return board.in(layout).toString();
  }

  /** Reads a position, and refuses one that no game reaches. */
  @Override
  public Position parseBoard(String text) {
    String squares = layout.parse(text, "X");
    List<CellSet> boards = new ArrayList<>();
    for (String board : Splitter.fixedLength(lines.cells).split(squares)) {
      CellSet marks = CellSet.of(lines.cells, cell -> board.charAt(cell) == 'X');
      boards.add(marks);
      if (!LineSet.oneMarkMakes(lines.linesIn(marks))) {
        throw new NotationException(
            "A mark was made after a line had killed board " + boards.size());
      }
    }
    return position(boards);
  }

  private Position position(List<CellSet> boards) {
    int dead = 0;
    for (int board = 0; board < boards.size(); board++) {
      dead |= lines.linesIn(boards.get(board)).isEmpty() ? 0 : 1 << board;
    }
    return new Position(layout, boards, dead);
  }

  @Override
  public String formatMove(Cell move) {
    return layout.formatMove(move);
  }

  @Override
  public Cell parseMove(Position board, String text) {
    return layout.parseMove(text);
  }

  @Override
  public String movePrompt() {
    return layout.movePrompt();
  }

  @Override
  public Optional<Grid<Cell>> grid(Position board) {
    return Optional.of(
        layout.grid(
            board::markAt,
            index -> Optional.of(layout.cell(index)),
            linesIn(board),
            panel -> board.isDead(panel + 1)));
  }

  private List<int[]> linesIn(Position board) {
    List<int[]> completed = new ArrayList<>();
    for (int which = 0; which < layout.boards(); which++) {
      int first = which * lines.cells;
      for (int[] line : lines.linesIn(board.in(layout).marks.get(which))) {
        completed.add(Arrays.stream(line).map(cell -> first + cell).toArray());
      }
    }
    return completed;
  }

  @Override
  public Optional<Explanation> explain(Position board) {
    return Optional.of(explainer(board).position());
  }

  @Override
  public Optional<String> explainMove(Position board, Cell move) {
    return Optional.of(explainer(board).move(layout.index(move)));
  }

  private NotaktoExplainer explainer(Position board) {
    return new NotaktoExplainer(
        layout.box(), lines, board.in(layout).marks, square -> formatMove(layout.cell(square)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Notakto that && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return layout.hashCode();
  }

  @Override
  public String toString() {
    return "Notakto, " + layout;
  }

  /**
   * The marks on all the boards of a Notakto game. Immutable; its {@code toString} is its notation.
   */
  public static final class Position implements Board {
    private final Layout layout;
    private final List<CellSet> marks;

    /** A bit for each dead board. */
    private final int dead;

    private Position(Layout layout, List<CellSet> marks, int dead) {
      this.layout = layout;
      this.marks = marks;
      this.dead = dead;
    }

    @Override
    public Player toMove() {
      int count = 0;
      for (CellSet board : marks) {
        count += board.size();
      }
      return count % 2 == 0 ? Player.FIRST : Player.SECOND;
    }

    /**
     * Returns whether a square is marked.
     *
     * @throws IllegalArgumentException if there is no such square
     */
    public boolean isMarked(Cell square) {
      return markAt(layout.index(square)) != Grid.Square.EMPTY;
    }

    /**
     * Returns whether a board, counted from 1, has a line.
     *
     * @throws IllegalArgumentException if there is no such board
     */
    public boolean isDead(int board) {
      checkArgument(1 <= board && board <= marks.size(), "There is no board %s", board);
      return (dead & (1 << (board - 1))) != 0;
    }

    List<CellSet> liveBoards() {
      List<CellSet> live = new ArrayList<>();
      for (int board = 0; board < marks.size(); board++) {
        if (!isDead(board + 1)) {
          live.add(marks.get(board));
        }
      }
      return live;
    }

    /** Returns this position, having checked that it belongs on such boards. */
    Position in(Layout wanted) {
      checkArgument(layout.equals(wanted), "%s is not a position of %s", this, wanted);
      return this;
    }

    private char markAt(int index) {
      int cells = layout.area();
      return marks.get(index / cells).has(index % cells) ? 'X' : Grid.Square.EMPTY;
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
      return layout.format(this::markAt);
    }
  }
}
