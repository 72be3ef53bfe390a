package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.primitives.ImmutableIntArray;
import dev.noughts.core.internal.CellNotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The position of a {@link CellRules} game: a rectangle of cells, and whose turn it is. Immutable.
 *
 * <p>Cells are numbered from 0, row by row from the top. Each is empty or holds a piece, which is a
 * short text of letters and digits, such as {@code X} or {@code 13}.
 */
public final class Cells implements Board {
  private static final int MAX_CELLS = 1000;

  private final CellShape shape;
  private final String[] pieces;
  private final Player toMove;
  private final Beside beside;

  /** What lies beside the board. Most games have none of it, so positions share one. */
  private record Beside(int firstScore, int secondScore, String aside) {
    static final Beside NOTHING = new Beside(0, 0, "");
  }

  private Cells(CellShape shape, String[] pieces, Player toMove, Beside beside) {
    this.shape = shape;
    this.pieces = pieces;
    this.toMove = toMove;
    this.beside = beside;
  }

  /**
   * Returns an empty board, with the first player to move.
   *
   * @throws IllegalArgumentException unless it has from 1 to 1,000 cells
   */
  public static Cells empty(int rows, int columns) {
    checkArgument(
        rows > 0 && columns > 0 && (long) rows * columns <= MAX_CELLS,
        "A board has from 1 to 1,000 cells, not %s by %s",
        rows,
        columns);
    String[] pieces = new String[rows * columns];
    Arrays.fill(pieces, "");
    return new Cells(CellShape.of(rows, columns), pieces, Player.FIRST, Beside.NOTHING);
  }

  @Override
  public Player toMove() {
    return toMove;
  }

  /** Returns the height of the board. */
  public int rows() {
    return shape.rows;
  }

  /** Returns the width of the board. A cell's row is its number divided by this. */
  public int columns() {
    return shape.columns;
  }

  /** Returns the number of cells. */
  public int size() {
    return pieces.length;
  }

  /** Returns the piece on a cell, or an empty string. */
  public String get(int cell) {
    return pieces[cell];
  }

  /** Returns the pieces on the board, in the order of their cells. */
  public List<String> pieces() {
    return Stream.of(pieces).filter(it -> !it.isEmpty()).toList();
  }

  /** Returns whether no cell is empty. */
  public boolean isFull() {
    return !Arrays.asList(pieces).contains("");
  }

  /** Returns a new list of the moves that put one of these pieces on an empty cell. */
  public List<CellMove> placements(List<String> choices) {
    List<CellMove> moves = new ArrayList<>(pieces.length * choices.size());
    for (int cell = 0; cell < pieces.length; cell++) {
      for (int i = 0; i < choices.size() && pieces[cell].isEmpty(); i++) {
        moves.add(CellMove.place(cell, choices.get(i)));
      }
    }
    return moves;
  }

  /** Returns this position with a piece on a cell. An empty string clears the cell. */
  public Cells with(int cell, String piece) {
    String[] changed = pieces.clone();
    changed[cell] = checkNotNull(piece);
    return new Cells(shape, changed, toMove, beside);
  }

  /** Returns this position with the other player to move. */
  public Cells nextTurn() {
    return new Cells(shape, pieces, toMove.opponent(), beside);
  }

  /**
   * Returns this position with a move's piece placed or moved, over any that was there, and the
   * other player to move. It does not ask whether the move is legal.
   */
  public Cells play(CellMove move) {
    Cells after =
        move.from() != CellMove.NOWHERE
            ? with(move.from(), "").with(move.to(), get(move.from()))
            : move.to() != CellMove.NOWHERE ? with(move.to(), move.piece()) : this;
    return after.nextTurn();
  }

  /** Returns a player's points, which start at 0. */
  public int score(Player player) {
    return player == Player.FIRST ? beside.firstScore : beside.secondScore;
  }

  /** Returns this position with so many more points for a player. */
  public Cells plusScore(Player player, int points) {
    int first = beside.firstScore + (player == Player.FIRST ? points : 0);
    int second = beside.secondScore + (player == Player.SECOND ? points : 0);
    return new Cells(shape, pieces, toMove, new Beside(first, second, beside.aside));
  }

  /** Returns what else belongs to the position, such as the piece in hand; at first nothing. */
  public String aside() {
    return beside.aside;
  }

  /**
   * Returns this position with another {@link #aside}: one line without {@code #}, which players
   * see under the board.
   */
  public Cells withAside(String text) {
    return new Cells(
        shape, pieces, toMove, new Beside(beside.firstScore, beside.secondScore, text.strip()));
  }

  /** Returns the cells of each run of this length along a row, a column or any diagonal. */
  public List<List<Integer>> lines(int length) {
    return Stream.of(shape.lines(length)).map(Cells::listOf).toList();
  }

  /**
   * Returns those {@link #lines} that have no empty cell, and whose pieces pass a test such as
   * {@link #alike}.
   */
  public List<List<Integer>> fullLines(int length, Predicate<List<String>> test) {
    List<List<Integer>> found = new ArrayList<>();
    for (int[] line : shape.lines(length)) {
      int filled = 0;
      while (filled < length && !pieces[line[filled]].isEmpty()) {
        filled++;
      }
      if (filled == length && test.test(Arrays.asList(piecesOn(line)))) {
        found.add(listOf(line));
      }
    }
    return found;
  }

  /** Returns whether these pieces are all the same. */
  public static boolean alike(List<String> pieces) {
    return pieces.isEmpty() || Collections.frequency(pieces, pieces.get(0)) == pieces.size();
  }

  private String[] piecesOn(int[] cells) {
    String[] found = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      found[i] = pieces[cells[i]];
    }
    return found;
  }

  private static List<Integer> listOf(int[] cells) {
    return ImmutableIntArray.copyOf(cells).asList();
  }

  /**
   * Returns the position that stands for this one and all its rotations and reflections. It suits
   * {@link Rules#canonical} in a game that has no up, down, left or right.
   */
  public Cells canonical() {
    int[] least = shape.symmetries.get(0);
    for (int[] symmetry : shape.symmetries) {
      least = comesBefore(symmetry, least) ? symmetry : least;
    }
    return new Cells(shape, piecesOn(least), toMove, beside);
  }

  private boolean comesBefore(int[] one, int[] other) {
    int order = 0;
    for (int cell = 0; order == 0 && cell < pieces.length && one != other; cell++) {
      order = pieces[one[cell]].compareTo(pieces[other[cell]]);
    }
    return order < 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cells that
        && shape == that.shape
        && toMove == that.toMove
        && beside.equals(that.beside)
        && Arrays.equals(pieces, that.pieces);
  }

  /**
   * The usual factor of 31 would make many positions collide, since the pieces' hashes lie so
   * close.
   */
  @Override
  public int hashCode() {
    long hash = 2L * beside.hashCode() + (toMove == Player.FIRST ? 0 : 1);
    for (String piece : pieces) {
      hash = (hash + piece.hashCode()) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> 32);
  }

  /** Returns the notation that {@link CellRules} describes. */
  @Override
  public String toString() {
    return CellNotation.format(this);
  }
}
