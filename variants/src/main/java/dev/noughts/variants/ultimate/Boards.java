package dev.noughts.variants.ultimate;

import dev.noughts.core.Grid;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The nine boards, and the board in which the next move must be. Only this package can mutate it.
 */
public final class Boards {
  /** The target when the mover may choose any open board, or the game is over. */
  public static final int ANY = 9;

  /** At {@code 9 * side + board}, the cells that the side has marked there. */
  private final int[] marks = new int[18];

  private final int[] won = new int[2];

  /** For each side, the open boards that one more mark would win. */
  private final int[] nearlyWon = new int[2];

  private int open = Mask3x3.ALL;
  private int target = ANY;
  private int count;

  /** Creates the start of the game. */
  public Boards() {}

  /** Returns the boards with 81 marks, each X, O or empty, whether or not a game reaches them. */
  public static Boards of(String squares, int target) {
    Boards boards = new Boards();
    for (int square = 0; square < squares.length(); square++) {
      int side = "XO".indexOf(squares.charAt(square));
      if (side >= 0) {
        boards.marks[9 * side + square / 9] |= 1 << (square % 9);
        boards.count++;
      }
    }
    boards.reviewAll();
    boards.target = target;
    return boards;
  }

  /** Returns the boards after a legal move. */
  public Boards with(int square) {
    Boards next = copy();
    next.play(square);
    return next;
  }

  /** Returns one representative for the eight rotations and reflections of this position. */
  public Boards leastImage() {
    Boards least = this;
    for (int symmetry = 1; symmetry < Mask3x3.SYMMETRIES; symmetry++) {
      Boards image = image(symmetry);
      int order = Arrays.compare(image.marks, least.marks);
      least = order < 0 || (order == 0 && image.target < least.target) ? image : least;
    }
    return least;
  }

  /**
   * Applies a symmetry to the boards and their cells alike, because a cell selects the next board.
   */
  private Boards image(int symmetry) {
    Boards image = new Boards();
    for (int board = 0; board < 9; board++) {
      int to = Mask3x3.image(symmetry, board);
      image.marks[to] = Mask3x3.imageOfSet(symmetry, marks(0, board));
      image.marks[9 + to] = Mask3x3.imageOfSet(symmetry, marks(1, board));
    }
    image.reviewAll();
    image.target = target == ANY ? ANY : Mask3x3.image(symmetry, target);
    image.count = count;
    return image;
  }

  public Player toMove() {
    return mover() == 0 ? Player.FIRST : Player.SECOND;
  }

  public @Nullable Outcome outcome() {
    if (Mask3x3.hasLine(won[0])) {
      return Outcome.FIRST_WINS;
    }
    return Mask3x3.hasLine(won[1]) ? Outcome.SECOND_WINS : open == 0 ? Outcome.DRAW : null;
  }

  /** Returns the board in which the next move must be, or {@link #ANY}. */
  public int target() {
    return target;
  }

  /** Returns the boards in which the next move may be. */
  public int playable() {
    return target != ANY ? 1 << target : outcome() == null ? open : 0;
  }

  /** Returns the boards that are neither won nor full. */
  public int open() {
    return open;
  }

  public int won(int side) {
    return won[side];
  }

  public int marks(int side, int board) {
    return marks[9 * side + board];
  }

  public int empty(int board) {
    return Mask3x3.ALL & ~(marks[board] | marks[9 + board]);
  }

  public char markAt(int square) {
    if (Mask3x3.has(empty(square / 9), square % 9)) {
      return Grid.Square.EMPTY;
    }
    return Mask3x3.has(marks(0, square / 9), square % 9) ? 'X' : 'O';
  }

  int mover() {
    return count & 1;
  }

  int count() {
    return count;
  }

  int nearlyWon(int side) {
    return nearlyWon[side];
  }

  /** Returns the boards in which one mark would win the game for a side. */
  int decisive(int side) {
    return nearlyWon[side] & Mask3x3.completing(won[side]);
  }

  /** Returns the empty cells that would win an open board for a side. */
  int winningCells(int side, int board) {
    return Mask3x3.completing(marks(side, board)) & empty(board);
  }

  void play(int square) {
    int board = square / 9;
    int cell = square % 9;
    marks[9 * mover() + board] |= 1 << cell;
    count++;
    review(board);
    target = Mask3x3.has(open, cell) && outcome() == null ? cell : ANY;
  }

  /** Removes a mark of the side that moved last. */
  void undo(int square, int earlierTarget) {
    count--;
    marks[9 * mover() + square / 9] &= ~(1 << (square % 9));
    review(square / 9);
    target = earlierTarget;
  }

  Boards copy() {
    Boards copy = new Boards();
    copy.setTo(this);
    return copy;
  }

  void setTo(Boards other) {
    System.arraycopy(other.marks, 0, marks, 0, marks.length);
    System.arraycopy(other.won, 0, won, 0, won.length);
    System.arraycopy(other.nearlyWon, 0, nearlyWon, 0, nearlyWon.length);
    open = other.open;
    target = other.target;
    count = other.count;
  }

  private void reviewAll() {
    for (int board = 0; board < 9; board++) {
      review(board);
    }
  }

  /** Brings the sets of boards up to date with the marks on one. */
  private void review(int board) {
    boolean isOpen =
        empty(board) != 0 && !Mask3x3.hasLine(marks(0, board)) && !Mask3x3.hasLine(marks(1, board));
    open = including(open, board, isOpen);
    for (int side = 0; side < 2; side++) {
      won[side] = including(won[side], board, Mask3x3.hasLine(marks(side, board)));
      nearlyWon[side] = including(nearlyWon[side], board, isOpen && winningCells(side, board) != 0);
    }
  }

  private static int including(int set, int board, boolean member) {
    return (set & ~(1 << board)) | (member ? 1 << board : 0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Boards that
        && target == that.target
        && Arrays.equals(marks, that.marks);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(marks) + target;
  }
}
