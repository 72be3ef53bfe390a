package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Notakto on up to 32 square boards of up to 19×19. Both players mark X, on any live board. A board
 * with a line is dead and takes no more marks, and who kills the last board loses. Immutable.
 *
 * <p>A position is written as its boards, {@code X../.../...+.../.X./...}, and a move as {@code
 * row,column}, or {@code board,row,column} where there are several. Each method refuses a position
 * of another size, line length or number of boards with an {@link IllegalArgumentException}.
 */
public final class Notakto implements NotatedRules<Notakto.Position, Cell> {
  private static final int MAX_BOARDS = 32;

  /** With more empty cells than this, a board has too many positions to reduce to a form. */
  private static final int MAX_PART_CELLS = 25;

  private final Layout layout;
  private final Geometry geometry;
  private final Set<Technique> techniques;
  private final Supplier<LineSymmetries> symmetries;

  private Notakto(Geometry geometry, int boards, Set<Technique> techniques) {
    this.layout = new Layout(geometry, boards);
    this.geometry = geometry;
    this.techniques = techniques;
    this.symmetries = Suppliers.memoize(() -> new LineSymmetries(geometry));
  }

  /**
   * Returns the game on one board, with lines from side to side.
   *
   * @throws IllegalArgumentException unless the size is from 1 to 19
   */
  public static Notakto ofSize(int size) {
    return new Notakto(new Geometry(size, size, size), 1, Technique.ALL);
  }

  /**
   * Returns this game on {@code boards} boards.
   *
   * @throws IllegalArgumentException unless that is from 1 to 32
   */
  public Notakto withBoards(int boards) {
    checkArgument(
        1 <= boards && boards <= MAX_BOARDS, "Boards must be from 1 to 32, not %s", boards);
    return new Notakto(geometry, boards, techniques);
  }

  /**
   * Returns this game with {@code line} adjacent marks, in a row, column or any diagonal, as a
   * line.
   *
   * @throws IllegalArgumentException unless that is from 1 to the size
   */
  public Notakto withLine(int line) {
    return new Notakto(
        new Geometry(geometry.rows, geometry.rows, line), layout.boards(), techniques);
  }

  Notakto without(Technique technique) {
    return new Notakto(geometry, layout.boards(), Technique.without(techniques, technique));
  }

  @Override
  public Position initialBoard() {
    return new Position(layout, Collections.nCopies(layout.boards(), geometry.noCells()), 0);
  }

  @Override
  public List<Cell> legalMoves(Position board) {
    List<Cell> moves = new ArrayList<>();
    for (int index = 0; index < board.in(layout).layout.squares(); index++) {
      if (!board.isDead(index / geometry.cells + 1) && board.markAt(index) == Grid.Square.EMPTY) {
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
    int cell = index % geometry.cells;
    List<CellSet> marks = new ArrayList<>(board.marks);
    marks.set(which, marks.get(which).with(cell));
    boolean killed = geometry.hasLineThrough(marks.get(which), cell);
    return new Position(layout, marks, killed ? board.dead | (1 << which) : board.dead);
  }

  @Override
  public Optional<Outcome> outcome(Position board) {
    return Integer.bitCount(board.in(layout).dead) == layout.boards()
        ? Optional.of(Outcome.winFor(board.toMove()))
        : Optional.empty();
  }

  /** Turns each board to its least image, and sorts the boards. */
  @Override
  public Position canonical(Position board) {
    return position(board.in(layout).marks.stream().map(this::leastImage).sorted().toList());
  }

  private CellSet leastImage(CellSet marks) {
    return Collections.min(Lists.transform(Arrays.asList(geometry.symmetries), marks::image));
  }

  @Override
  public Optional<Cursor<Position, Cell>> newCursor() {
    return Optional.of(new NotaktoCursor(layout, techniques));
  }

  @Override
  public Optional<Oracle<Position>> newOracle() {
    return techniques.contains(Technique.ORACLE)
        ? Optional.of(new NotaktoOracle(layout, symmetries))
        : Optional.empty();
  }

  @Override
  public Optional<Sum> asSum(Position board) {
    List<CellSet> live = board.in(layout).liveBoards();
    if (!techniques.contains(Technique.SUMS)
        || !geometry.isSmall()
        || live.size() < 2
        || live.stream().anyMatch(marks -> geometry.cells - marks.size() > MAX_PART_CELLS)) {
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
    for (String board : Splitter.fixedLength(geometry.cells).split(squares)) {
      CellSet marks = CellSet.of(geometry.cells, cell -> board.charAt(cell) == 'X');
      boards.add(marks);
      if (!Geometry.shareACell(geometry.linesIn(marks))) {
        throw new NotationException(
            "A mark was made after a line had killed board " + boards.size());
      }
    }
    return position(boards);
  }

  private Position position(List<CellSet> boards) {
    int dead = 0;
    for (int board = 0; board < boards.size(); board++) {
      dead |= geometry.linesIn(boards.get(board)).isEmpty() ? 0 : 1 << board;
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
    List<Grid.Panel<Cell>> panels = new ArrayList<>();
    for (CellSet marks : board.in(layout).marks) {
      List<int[]> completed = geometry.linesIn(marks);
      boolean dead = !completed.isEmpty();
      panels.add(layout.panel(panels.size(), board::markAt, completed, !dead, dead));
    }
    return Optional.of(new Grid<>(geometry.rows, geometry.columns, panels));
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

    List<CellSet> boards() {
      return marks;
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
      int cells = layout.geometry().cells;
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
