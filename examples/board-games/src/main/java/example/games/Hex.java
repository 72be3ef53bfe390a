package example.games;

import dev.noughts.core.*;
import dev.noughts.core.search.Cursor;
import java.net.URL;
import java.util.*;

/**
 * Hex without the swap rule. X, the first player, joins the top row to the bottom row, and O joins
 * the left column to the right. Each row lies half a cell to the right of the one above it.
 */
public record Hex(int size) implements NotatedRules<Hex.Stones, Hex.Cell> {
  /** The cells row by row from a1, each X, O or a dot. */
  public record Stones(String cells, Player toMove) implements Board {}

  /** A move. Rows and columns count from 0. */
  public record Cell(int row, int column) implements Move {
    @Override
    public String toString() {
      return Algebraic.name(column, row);
    }
  }

  /** What the estimate counts for each stone that a side still needs. */
  static final int STONE_WORTH = 100;

  private static final int[] ROW_STEPS = {-1, -1, 0, 0, 1, 1};
  private static final int[] COLUMN_STEPS = {0, 1, -1, 1, -1, 0};

  public Hex {
    if (size < 2 || size > 11) {
      throw new IllegalArgumentException("The size of Hex must be from 2 to 11");
    }
  }

  @Override
  public Stones initialBoard() {
    return new Stones(String.valueOf(Diagram.EMPTY).repeat(size * size), Player.FIRST);
  }

  @Override
  public List<Cell> legalMoves(Stones board) {
    List<Cell> moves = new ArrayList<>();
    if (outcome(board).isEmpty()) {
      for (int index = 0; index < size * size; index++) {
        if (board.cells.charAt(index) == Diagram.EMPTY) {
          moves.add(cell(index));
        }
      }
    }
    return moves;
  }

  @Override
  public Stones apply(Stones board, Cell move) {
    int index = move.row * size + move.column;
    if (outcome(board).isPresent()) {
      throw new IllegalMoveException("The game is over");
    } else if (!onBoard(move.row, move.column) || board.cells.charAt(index) != Diagram.EMPTY) {
      throw new IllegalMoveException("A stone must go on an empty cell");
    }
    char[] cells = board.cells.toCharArray();
    cells[index] = Diagram.mark(board.toMove);
    return new Stones(new String(cells), board.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Stones board) {
    Player last = board.toMove.opponent();
    return hasJoined(board, last) ? Optional.of(Outcome.winFor(last)) : Optional.empty();
  }

  @Override
  public int estimate(Stones board) {
    int own = distance(board, board.toMove, size * size);
    return STONE_WORTH * (distance(board, board.toMove.opponent(), size * size) - own);
  }

  @Override
  public Optional<Cursor<Stones, Cell>> newCursor() {
    return Optional.of(new HexCursor(this));
  }

  @Override
  public String formatBoard(Stones board) {
    return new Diagram(board.cells, board.toMove).format(size);
  }

  @Override
  public Stones parseBoard(String text) {
    Diagram diagram = Diagram.parse(text, size * size);
    Stones board = new Stones(diagram.cells(), diagram.toMove());
    if (hasJoined(board, board.toMove)) {
      throw new NotationException("The side to move has already won");
    }
    return board;
  }

  @Override
  public String movePrompt() {
    return "a cell such as b2";
  }

  @Override
  public String render(Stones board) {
    return Algebraic.picture(grid(board).orElseThrow(), gridLabels(), /* slant= */ 1)
        + "\nX joins top and bottom, O joins left and right.";
  }

  @Override
  public Optional<Grid<Cell>> grid(Stones board) {
    boolean open = outcome(board).isEmpty();
    Set<Cell> chain = open ? Set.of() : winningChain(board);
    List<Grid.Square<Cell>> squares = new ArrayList<>();
    for (int index = 0; index < size * size; index++) {
      char mark = board.cells.charAt(index);
      boolean legal = open && mark == Diagram.EMPTY;
      squares.add(
          new Grid.Square<>(
              mark, Optional.of(cell(index)).filter(it -> legal), chain.contains(cell(index))));
    }
    return Optional.of(Grid.of(size, size, squares));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.HEXAGONS;
  }

  @Override
  public Grid.Labels gridLabels() {
    return Algebraic.labelsFromTop();
  }

  Cell cell(int index) {
    return new Cell(index / size, index % size);
  }

  /** Returns the winner's stones without those that the connection does not need. */
  private Set<Cell> winningChain(Stones board) {
    Player winner = board.toMove.opponent();
    char[] cells = board.cells.toCharArray();
    Set<Cell> chain = new HashSet<>();
    for (int index = 0; index < cells.length; index++) {
      if (cells[index] == Diagram.mark(winner)) {
        cells[index] = Diagram.EMPTY;
        if (!hasJoined(new Stones(new String(cells), board.toMove), winner)) {
          cells[index] = Diagram.mark(winner);
          chain.add(cell(index));
        }
      }
    }
    return chain;
  }

  private boolean hasJoined(Stones board, Player player) {
    return distance(board, player, 0) == 0;
  }

  /**
   * Returns how many more stones the player needs to join their edges, or {@code limit + 1} if that
   * is over the limit. This is a 0-1 breadth-first search, in which the player's stones are free.
   */
  private int distance(Stones board, Player player, int limit) {
    record Path(int row, int column, int cost) {}
    boolean down = player == Player.FIRST;
    boolean[] seen = new boolean[size * size];
    Deque<Path> paths = new ArrayDeque<>();
    for (int along = 0; along < size; along++) {
      paths.add(down ? new Path(-1, along, 0) : new Path(along, -1, 0));
    }
    while (!paths.isEmpty()) {
      Path path = paths.removeFirst();
      if ((down ? path.row : path.column) == size - 1) {
        return path.cost;
      }
      for (int step = 0; step < ROW_STEPS.length; step++) {
        int row = path.row + ROW_STEPS[step];
        int column = path.column + COLUMN_STEPS[step];
        if (onBoard(row, column) && !seen[row * size + column]) {
          seen[row * size + column] = true;
          char mark = board.cells.charAt(row * size + column);
          if (mark == Diagram.mark(player)) {
            paths.addFirst(new Path(row, column, path.cost));
          } else if (mark == Diagram.EMPTY && path.cost < limit) {
            paths.addLast(new Path(row, column, path.cost + 1));
          }
        }
      }
    }
    return limit + 1;
  }

  private boolean onBoard(int row, int column) {
    return Math.min(row, column) >= 0 && Math.max(row, column) < size;
  }

  @Override
  public Optional<URL> trainedModelResource() {
    return Optional.ofNullable(Hex.class.getResource("hex.model")).filter(unused -> size == 9);
  }
}
