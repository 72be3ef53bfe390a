package example.games;

import dev.noughts.core.*;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import java.util.*;
import org.jspecify.annotations.Nullable;

/**
 * Othello. X, the black side, moves first. A side with no move is skipped, and the cells that are
 * empty at the end go to the winner.
 */
public class Othello
    implements NotatedRules<Othello.Discs, Othello.Square>,
        ScoredRules<Othello.Discs, Othello.Square> {
  /** The discs of the side to move and of the other: eight bits to a row, with a1 the lowest. */
  public record Discs(long own, long others, Player toMove) implements Board {
    Discs passed() {
      return new Discs(/* own= */ others, /* others= */ own, toMove.opponent());
    }

    char markAt(int square) {
      return toMove == Player.FIRST
          ? Diagram.markAt(own, others, square)
          : Diagram.markAt(others, own, square);
    }
  }

  /** A move, numbered as the bits of {@link Discs}. */
  public record Square(int index) implements Move {
    @Override
    public String toString() {
      return Algebraic.name(index);
    }
  }

  /** The square table. Each kind of square is a bitboard, and has one weight. */
  private record Weighted(long squares, int weight) {}

  private static final int MOBILITY_WEIGHT = 10;

  private final int size;
  private final long squares;
  private final Weighted[] table;

  public Othello(int size) {
    if (size != 4 && size != 6 && size != 8) {
      throw new IllegalArgumentException("The size of Othello must be 4, 6 or 8");
    }
    this.size = size;
    this.squares = block(0, 0, size);
    long besideCorners = symmetric(0, 1);
    long edges = squares & ~block(1, 1, size - 2) & ~corners() & ~besideCorners;
    this.table =
        new Weighted[] {
          new Weighted(corners(), 100),
          new Weighted(besideCorners, -20),
          new Weighted(symmetric(1, 1), -50),
          new Weighted(edges, 10)
        };
  }

  public int size() {
    return size;
  }

  @Override
  public Discs initialBoard() {
    int low = size / 2 - 1;
    int high = size / 2;
    return new Discs(
        bit(low, high) | bit(high, low), bit(low, low) | bit(high, high), Player.FIRST);
  }

  @Override
  public List<Square> legalMoves(Discs board) {
    List<Square> moves = new ArrayList<>();
    for (long rest = moves(board); rest != 0; rest &= rest - 1) {
      moves.add(new Square(Long.numberOfTrailingZeros(rest)));
    }
    return moves;
  }

  @Override
  public Discs apply(Discs board, Square move) {
    long disc = 1L << move.index;
    if (move.index < 0 || move.index >= 64 || (moves(board) & disc) == 0) {
      throw new IllegalMoveException("A disc must go on an empty square and turn another");
    }
    long flips = OthelloBitboards.flips(board.own, board.others, move.index);
    Discs after = new Discs(board.own | flips | disc, board.others ^ flips, board.toMove);
    return skipIfStuck(after.passed());
  }

  @Override
  public Optional<Outcome> outcome(Discs board) {
    return moves(board) == 0 ? Optional.of(Margins.outcome(margin(board))) : Optional.empty();
  }

  @Override
  public int margin(Discs finished) {
    return marginOf(finished.own, finished.others, finished.toMove);
  }

  @Override
  public int estimate(Discs board) {
    return estimateOf(board.own, board.others, moves(board));
  }

  @Override
  public Optional<Features<Discs>> learningFeatures() {
    return Optional.of(new OthelloFeatures(this));
  }

  @Override
  public Optional<Cursor<Discs, Square>> newCursor() {
    return Optional.of(new OthelloCursor(this));
  }

  @Override
  public String formatBoard(Discs board) {
    StringBuilder cells = new StringBuilder();
    for (int cell = 0; cell < size * size; cell++) {
      cells.append(board.markAt(squareOf(cell)));
    }
    return new Diagram(cells.toString(), board.toMove).format();
  }

  @Override
  public Discs parseBoard(String text) {
    Diagram diagram = Diagram.parse(text, size * size);
    long own = 0;
    long others = 0;
    for (int cell = 0; cell < size * size; cell++) {
      char mark = diagram.cells().charAt(cell);
      own |= mark == Diagram.mark(diagram.toMove()) ? 1L << squareOf(cell) : 0;
      others |= mark == Diagram.mark(diagram.toMove().opponent()) ? 1L << squareOf(cell) : 0;
    }
    return skipIfStuck(new Discs(own, others, diagram.toMove()));
  }

  @Override
  public String movePrompt() {
    return "a square such as d3";
  }

  @Override
  public String render(Discs board) {
    return Algebraic.picture(grid(board).orElseThrow(), gridLabels(), /* slant= */ 0);
  }

  @Override
  public Optional<Grid<Square>> grid(Discs board) {
    List<Square> legal = legalMoves(board);
    List<Grid.Square<Square>> cells = new ArrayList<>();
    for (int cell = 0; cell < size * size; cell++) {
      Optional<Square> move = Optional.of(new Square(squareOf(cell))).filter(legal::contains);
      cells.add(new Grid.Square<>(board.markAt(squareOf(cell)), move, false));
    }
    return Optional.of(Grid.of(size, size, cells));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.DISCS;
  }

  @Override
  public Grid.Labels gridLabels() {
    return Algebraic.labelsFromTop();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Othello that && size == that.size;
  }

  @Override
  public int hashCode() {
    return size;
  }

  @Override
  public String toString() {
    return "Othello[size=" + size + "]";
  }

  /** Returns the squares on which the side with the discs {@code own} could play. */
  final long movesOf(long own, long others) {
    return OthelloBitboards.moves(own, others) & squares;
  }

  final int marginOf(long own, long others, Player toMove) {
    int lead = Long.bitCount(own) - Long.bitCount(others);
    lead += Integer.signum(lead) * Long.bitCount(squares & ~(own | others));
    return toMove == Player.FIRST ? lead : -lead;
  }

  final int estimateOf(long own, long others, long moves) {
    long replies = movesOf(/* own= */ others, /* others= */ own);
    int sum = MOBILITY_WEIGHT * (Long.bitCount(moves) - Long.bitCount(replies));
    for (Weighted kind : table) {
      sum +=
          kind.weight * (Long.bitCount(own & kind.squares) - Long.bitCount(others & kind.squares));
    }
    return sum;
  }

  final long corners() {
    return symmetric(0, 0);
  }

  /** Returns a square and its images under the symmetries of the board. */
  final long symmetric(int row, int column) {
    long images = 0;
    for (int y : new int[] {row, size - 1 - row}) {
      for (int x : new int[] {column, size - 1 - column}) {
        images |= bit(y, x) | bit(x, y);
      }
    }
    return images;
  }

  /** Returns a block of {@code side} by {@code side} squares, given its top left one. */
  static long block(int top, int left, int side) {
    long block = 0;
    for (int row = top; row < top + side; row++) {
      block |= ((1L << side) - 1) << (8 * row + left);
    }
    return block;
  }

  private long moves(Discs board) {
    return movesOf(board.own, board.others);
  }

  private Discs skipIfStuck(Discs board) {
    return moves(board) == 0 && moves(board.passed()) != 0 ? board.passed() : board;
  }

  private int squareOf(int cell) {
    return 8 * (cell / size) + cell % size;
  }

  private static long bit(int row, int column) {
    return 1L << (8 * row + column);
  }
}
