package dev.noughts.variants;

import dev.noughts.core.Board;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.Symmetries;
import dev.noughts.variants.positional.Marks;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tic-Tac-Toe on any rectangle up to 20×20. X is {@link Player#FIRST}. Enough adjacent marks in a
 * row, a column or any diagonal win, or in the misère game lose; a full board without a line is a
 * draw. Immutable.
 *
 * <p>A position is written as its rows from the top, {@code X../.O./...}, and a move as {@code
 * row,column}. Each method refuses a position of another board or line length with an {@link
 * IllegalArgumentException}.
 */
public final class TicTacToe extends MarkGame implements NotatedRules<TicTacToe.Position, Cell> {
  private final Symmetries flips;

  private TicTacToe(Box box, boolean misere) {
    super(box, misere);
    this.flips = box.flips();
  }

  /**
   * Returns the game on a square board, with lines from side to side.
   *
   * @throws IllegalArgumentException unless the size is from 1 to 20
   */
  public static TicTacToe ofSize(int size) {
    return of(size, size, size);
  }

  /**
   * Returns the game in which {@code line} marks make a line.
   *
   * @throws IllegalArgumentException unless the sides are from 1 to 20 and the line fits the longer
   */
  public static TicTacToe of(int rows, int columns, int line) {
    return new TicTacToe(Box.rectangle(rows, columns, line), false);
  }

  /** Returns the game on the same board in which a line loses. */
  public TicTacToe misere() {
    return new TicTacToe(layout.box(), true);
  }

  /** Returns this game with lines that wrap round both edges. A line's cells are distinct. */
  public TicTacToe torus() {
    return new TicTacToe(layout.box().with(Box.Kind.TORUS), misere);
  }

  /** Returns whether a line loses. */
  public boolean isMisere() {
    return misere;
  }

  /** Returns whether lines wrap round the edges. */
  public boolean isTorus() {
    return layout.box().kind() == Box.Kind.TORUS;
  }

  /** Returns one representative for all the rotations and reflections of a position. */
  @Override
  public Position canonical(Position board) {
    return position(marksOf(board).leastImage(flips));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TicTacToe that && misere == that.misere && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return Objects.hash(layout, misere);
  }

  @Override
  public String toString() {
    return (misere ? "Misère Tic-Tac-Toe, " : "Tic-Tac-Toe, ") + layout;
  }

  /**
   * The marks on a board of Tic-Tac-Toe, {@link Gomoku} or {@link Qubic}. Immutable; its {@code
   * toString} is its notation.
   */
  public static final class Position implements Board {
    final Layout layout;
    final Marks marks;

    Position(Layout layout, Marks marks) {
      this.layout = layout;
      this.marks = marks;
    }

    @Override
    public Player toMove() {
      return marks.toMove();
    }

    /**
     * Returns the player who has marked a square, if anyone.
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
      return layout.format(marks::markAt) + marks.turnSuffix();
    }
  }
}
