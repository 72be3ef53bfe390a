package example.games;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Breakthrough. A pawn steps straight or diagonally forward, and captures only diagonally. A player
 * wins by reaching the far rank or by capturing every opposing pawn.
 */
public record Breakthrough(int rows, int columns)
    implements NotatedRules<Breakthrough.Pawns, Breakthrough.Step> {
  /** Each side's pawns as a bitboard with eight bits to a rank and a1 in the lowest bit. */
  public record Pawns(long first, long second, Player toMove) implements Board {
    long of(Player player) {
      return player == Player.FIRST ? first : second;
    }
  }

  /** A move between two squares, which are numbered as the bits of {@link Pawns}. */
  public record Step(int from, int to) implements Move {
    @Override
    public String toString() {
      return Algebraic.name(from) + Algebraic.name(to);
    }
  }

  public Breakthrough {
    if (rows < 4 || rows > 8 || columns < 2 || columns > 8) {
      throw new IllegalArgumentException("Breakthrough needs 4 to 8 rows and 2 to 8 columns");
    }
  }

  @Override
  public Pawns initialBoard() {
    return new Pawns(rank(0) | rank(1), rank(rows - 2) | rank(rows - 1), Player.FIRST);
  }

  @Override
  public List<Step> legalMoves(Pawns board) {
    List<Step> steps = new ArrayList<>();
    long pawns = outcome(board).isPresent() ? 0 : board.of(board.toMove);
    for (; pawns != 0; pawns &= pawns - 1) {
      int from = Long.numberOfTrailingZeros(pawns);
      int ahead = from + forward(board.toMove);
      for (int to = ahead - 1; to <= ahead + 1; to++) {
        if (canStep(board, from, to)) {
          steps.add(new Step(from, to));
        }
      }
    }
    return steps;
  }

  @Override
  public Pawns apply(Pawns board, Step step) {
    if (outcome(board).isPresent()) {
      throw new IllegalMoveException("The game is over");
    } else if (!canStep(board, step.from, step.to)) {
      throw new IllegalMoveException("No pawn can move " + step);
    }
    long to = 1L << step.to;
    long path = (1L << step.from) | to;
    return board.toMove == Player.FIRST
        ? new Pawns(board.first ^ path, board.second & ~to, Player.SECOND)
        : new Pawns(board.first & ~to, board.second ^ path, Player.FIRST);
  }

  @Override
  public Optional<Outcome> outcome(Pawns board) {
    Player last = board.toMove.opponent();
    return hasWon(board, last) ? Optional.of(Outcome.winFor(last)) : Optional.empty();
  }

  @Override
  public int estimate(Pawns board) {
    return new BreakthroughEstimate(rows, columns)
        .of(
            board.of(board.toMove),
            board.of(board.toMove.opponent()),
            board.toMove == Player.FIRST);
  }

  @Override
  public Optional<Features<Pawns>> learningFeatures() {
    return Optional.of(new BreakthroughFeatures(rows));
  }

  @Override
  public Optional<Cursor<Pawns, Step>> newCursor() {
    return Optional.of(new BreakthroughCursor(this));
  }

  @Override
  public String formatBoard(Pawns board) {
    StringBuilder cells = new StringBuilder();
    for (int cell = 0; cell < rows * columns; cell++) {
      cells.append(Diagram.markAt(board.first, board.second, squareOf(cell)));
    }
    return new Diagram(cells.toString(), board.toMove).format(columns);
  }

  @Override
  public Pawns parseBoard(String text) {
    Diagram diagram = Diagram.parse(text, rows * columns);
    long first = 0;
    long second = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
      first |= diagram.cells().charAt(cell) == 'X' ? 1L << squareOf(cell) : 0;
      second |= diagram.cells().charAt(cell) == 'O' ? 1L << squareOf(cell) : 0;
    }
    Pawns board = new Pawns(first, second, diagram.toMove());
    if (hasWon(board, board.toMove)) {
      throw new NotationException("The side to move has already won");
    }
    return board;
  }

  @Override
  public Step parseMove(Pawns board, String text) {
    return NotatedRules.super.parseMove(board, text.replaceAll("[-xX,\\s]", ""));
  }

  @Override
  public String movePrompt() {
    return "a move such as a2a3";
  }

  @Override
  public String render(Pawns board) {
    return Algebraic.picture(grid(board).orElseThrow(), gridLabels(), /* slant= */ 0);
  }

  @Override
  public Optional<Grid<Step>> grid(Pawns board) {
    List<Grid.Square<Step>> squares = new ArrayList<>();
    for (int cell = 0; cell < rows * columns; cell++) {
      char mark = Diagram.markAt(board.first, board.second, squareOf(cell));
      squares.add(new Grid.Square<>(mark, Optional.empty(), false));
    }
    return Optional.of(Grid.of(rows, columns, squares));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.CHEQUERED;
  }

  @Override
  public List<Integer> gridSquares(Pawns board, Step step) {
    return List.of(cellOf(step.from), cellOf(step.to));
  }

  @Override
  public Grid.Labels gridLabels() {
    return Algebraic.labelsFromBottom(rows);
  }

  /** Returns the squares of a rank, counted from 0. */
  long rank(int rank) {
    return ((1L << columns) - 1) << (8 * rank);
  }

  /** Returns what a step straight ahead adds to the number of a square. */
  static int forward(Player player) {
    return player == Player.FIRST ? 8 : -8;
  }

  /** Returns how many ranks a square lies from the player's home rank. */
  int advance(Player player, int square) {
    return player == Player.FIRST ? square / 8 : rows - 1 - square / 8;
  }

  private boolean hasWon(Pawns board, Player player) {
    long goal = rank(player == Player.FIRST ? rows - 1 : 0);
    return (board.of(player) & goal) != 0 || board.of(player.opponent()) == 0;
  }

  private boolean canStep(Pawns board, int from, int to) {
    int sideways = to % 8 - from % 8;
    long own = board.of(board.toMove);
    long blockers = sideways == 0 ? board.first | board.second : own;
    return onBoard(from)
        && onBoard(to)
        && Math.abs(sideways) <= 1
        && to == from + forward(board.toMove) + sideways
        && (own & (1L << from)) != 0
        && (blockers & (1L << to)) == 0;
  }

  private boolean onBoard(int square) {
    return square >= 0 && square / 8 < rows && square % 8 < columns;
  }

  // Diagrams and grids number their cells from the top left, and bitboards from the bottom left.
  private int squareOf(int cell) {
    return 8 * (rows - 1 - cell / columns) + cell % columns;
  }

  private int cellOf(int square) {
    return columns * (rows - 1 - square / 8) + square % 8;
  }
}
