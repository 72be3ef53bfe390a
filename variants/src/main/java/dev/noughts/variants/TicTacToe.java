package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tic-Tac-Toe on any rectangle up to 19×19. X is {@link Player#FIRST}. Enough adjacent marks in a
 * row, a column or any diagonal win, or in the misère game lose; a full board without a line is a
 * draw. Immutable.
 *
 * <p>A position is written as its rows from the top, {@code X../.O./...}, and a move as {@code
 * row,column}. Each method refuses a position of another size or line length with an {@link
 * IllegalArgumentException}.
 */
public final class TicTacToe implements NotatedRules<TicTacToe.Position, Cell> {
  private final Layout layout;
  private final Geometry geometry;
  private final boolean misere;
  private final Set<Technique> techniques;

  private TicTacToe(Geometry geometry, boolean misere, Set<Technique> techniques) {
    this.layout = new Layout(geometry, 1);
    this.geometry = geometry;
    this.misere = misere;
    this.techniques = techniques;
  }

  /**
   * Returns the game on a square board, with lines from side to side.
   *
   * @throws IllegalArgumentException unless the size is from 1 to 19
   */
  public static TicTacToe ofSize(int size) {
    return of(size, size, size);
  }

  /**
   * Returns the game in which {@code line} marks make a line.
   *
   * @throws IllegalArgumentException unless the sides are from 1 to 19 and the line fits the longer
   */
  public static TicTacToe of(int rows, int columns, int line) {
    return new TicTacToe(new Geometry(rows, columns, line), false, Technique.ALL);
  }

  /** Returns the game on the same board in which a line loses. */
  public TicTacToe misere() {
    return new TicTacToe(geometry, true, techniques);
  }

  TicTacToe without(Technique technique) {
    return new TicTacToe(geometry, misere, Technique.without(techniques, technique));
  }

  @Override
  public Position initialBoard() {
    return new Position(layout, geometry.noCells(), geometry.noCells(), false);
  }

  @Override
  public List<Cell> legalMoves(Position board) {
    List<Cell> moves = new ArrayList<>();
    if (outcome(board).isEmpty()) {
      for (int cell = 0; cell < geometry.cells; cell++) {
        if (board.markAt(cell) == Grid.Square.EMPTY) {
          moves.add(layout.cell(cell));
        }
      }
    }
    return Collections.unmodifiableList(moves);
  }

  @Override
  public Position apply(Position board, Cell move) {
    int cell = layout.index(move);
    if (outcome(board).isPresent()) {
      throw new IllegalMoveException("The game is over");
    } else if (board.markAt(cell) != Grid.Square.EMPTY) {
      throw new IllegalMoveException("That square is taken");
    }
    CellSet marks = board.marks(board.toMove()).with(cell);
    boolean line = geometry.hasLineThrough(marks, cell);
    return board.toMove() == Player.FIRST
        ? new Position(layout, marks, board.noughts, line)
        : new Position(layout, board.crosses, marks, line);
  }

  @Override
  public Optional<Outcome> outcome(Position board) {
    if (board.in(geometry).hasLine) {
      return Optional.of(Outcome.winFor(misere ? board.toMove() : board.toMove().opponent()));
    }
    boolean full = board.crosses.size() + board.noughts.size() == geometry.cells;
    return full ? Optional.of(Outcome.DRAW) : Optional.empty();
  }

  @Override
  public Position canonical(Position board) {
    return Arrays.stream(board.in(geometry).layout.geometry().symmetries)
        .map(
            s ->
                new Position(layout, board.crosses.image(s), board.noughts.image(s), board.hasLine))
        .min(Comparator.comparing((Position p) -> p.crosses).thenComparing(p -> p.noughts))
        .orElseThrow();
  }

  @Override
  public int estimate(Position board) {
    Cursor<Position, Cell> cursor = newCursor().orElseThrow();
    cursor.moveTo(board);
    return cursor.estimate();
  }

  @Override
  public Optional<Cursor<Position, Cell>> newCursor() {
    return Optional.of(
        misere ? new AvoidLineCursor(layout, techniques) : new MakeLineCursor(layout, techniques));
  }

  @Override
  public String formatBoard(Position board) {
    return board.in(geometry).toString();
  }

  /** Reads a position, and refuses one that no game reaches. */
  @Override
  public Position parseBoard(String text) {
    String marks = layout.parse(text, "XO");
    CellSet crosses = CellSet.of(geometry.cells, cell -> marks.charAt(cell) == 'X');
    CellSet noughts = CellSet.of(geometry.cells, cell -> marks.charAt(cell) == 'O');
    int lead = crosses.size() - noughts.size();
    if (lead != 0 && lead != 1) {
      throw new NotationException(
          "There are %s X and %s O, but X moves first and turns alternate"
              .formatted(crosses.size(), noughts.size()));
    }
    List<int[]> lastMovers = geometry.linesIn(lead == 1 ? crosses : noughts);
    List<int[]> others = geometry.linesIn(lead == 1 ? noughts : crosses);
    if (!others.isEmpty() && !lastMovers.isEmpty()) {
      throw new NotationException("Both sides have a line");
    } else if (!others.isEmpty() || !Geometry.shareACell(lastMovers)) {
      throw new NotationException("A move was made after a line had ended the game");
    }
    return new Position(layout, crosses, noughts, !lastMovers.isEmpty());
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
    boolean open = outcome(board).isEmpty();
    List<int[]> completed = geometry.linesIn(board.marks(board.toMove().opponent()));
    Grid.Panel<Cell> panel = layout.panel(0, board::markAt, completed, open, /* dead= */ false);
    return Optional.of(new Grid<>(geometry.rows, geometry.columns, List.of(panel)));
  }

  @Override
  public String toString() {
    return (misere ? "Misère Tic-Tac-Toe, " : "Tic-Tac-Toe, ") + layout;
  }

  /** The marks on a Tic-Tac-Toe board. Immutable; its {@code toString} is its notation. */
  public static final class Position implements Board {
    private final Layout layout;
    private final CellSet crosses;
    private final CellSet noughts;
    private final boolean hasLine;

    private Position(Layout layout, CellSet crosses, CellSet noughts, boolean hasLine) {
      this.layout = layout;
      this.crosses = crosses;
      this.noughts = noughts;
      this.hasLine = hasLine;
    }

    @Override
    public Player toMove() {
      return crosses.size() == noughts.size() ? Player.FIRST : Player.SECOND;
    }

    /**
     * Returns who has marked a square, if anyone.
     *
     * @throws IllegalArgumentException if the square is off the board
     */
    public Optional<Player> owner(Cell square) {
      int cell = layout.index(square);
      return Stream.of(Player.values()).filter(player -> marks(player).has(cell)).findFirst();
    }

    CellSet marks(Player player) {
      return player == Player.FIRST ? crosses : noughts;
    }

    /** Returns this position, having checked that it belongs on such a board. */
    Position in(Geometry wanted) {
      checkArgument(layout.geometry().equals(wanted), "%s is not a position of %s", this, wanted);
      return this;
    }

    private char markAt(int cell) {
      return crosses.has(cell) ? 'X' : noughts.has(cell) ? 'O' : Grid.Square.EMPTY;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position that
          && crosses.equals(that.crosses)
          && noughts.equals(that.noughts)
          && layout.equals(that.layout);
    }

    @Override
    public int hashCode() {
      return 31 * crosses.hashCode() + noughts.hashCode();
    }

    @Override
    public String toString() {
      return layout.format(this::markAt);
    }
  }
}
