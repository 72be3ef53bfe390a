package dev.noughts.variants.ultimate;

import static java.util.stream.Collectors.joining;

import dev.noughts.core.NotationException;
import java.util.stream.IntStream;

/** Refuses a position that no game reaches, and reports the simplest reason. */
public final class Reachability {
  private static final String SIDES = "XO";

  private Reachability() {}

  /** Returns the position with these 81 marks and this target, or throws with the cause. */
  public static Boards checked(String squares, int target) {
    Boards boards = Boards.of(squares, target);
    checkCounts(squares);
    for (int board = 0; board < 9; board++) {
      checkBoard(boards, board);
    }
    checkEnd(boards);
    if (target != Boards.ANY) {
      String advice = "; leave out @" + (target + 1);
      require(boards.outcome() == null, "The game is over" + advice);
      require(boards.count() > 0, "The first move may be in any board" + advice);
      require(Mask3x3.has(boards.open(), target), "Board " + (target + 1) + " is closed" + advice);
    }
    if (!HistorySearch.mayReachStart(boards)) {
      throw new NotationException(whyNoOrder(squares, boards));
    }
    return boards;
  }

  private static void checkCounts(String squares) {
    long x = squares.chars().filter(mark -> mark == 'X').count();
    long o = squares.chars().filter(mark -> mark == 'O').count();
    require(
        x == o || x == o + 1,
        "There are " + x + " X and " + o + " O, but X moves first and the sides take turns");
  }

  private static void checkBoard(Boards boards, int board) {
    require(
        !Mask3x3.has(boards.won(0) & boards.won(1), board),
        "Both sides have a line in board " + (board + 1));
    for (int side = 0; side < 2; side++) {
      require(
          !goesOnAfterLine(boards.marks(side, board)),
          "A mark was made after a line had won board " + (board + 1));
    }
  }

  private static void checkEnd(Boards boards) {
    require(
        !Mask3x3.hasLine(boards.won(0)) || !Mask3x3.hasLine(boards.won(1)),
        "Both sides have three boards in a line");
    for (int side = 0; side < 2; side++) {
      boolean otherMovedLast = Mask3x3.hasLine(boards.won(side)) && boards.mover() == side;
      require(
          !otherMovedLast && !goesOnAfterLine(boards.won(side)),
          "A mark was made after " + SIDES.charAt(side) + " had won the game");
    }
  }

  private static boolean goesOnAfterLine(int set) {
    return Mask3x3.hasLine(set) && Mask3x3.possiblyLast(set) == 0;
  }

  /**
   * The likeliest mistake is a wrong or missing target board, so this suggests the targets that
   * would work.
   */
  private static String whyNoOrder(String squares, Boards boards) {
    String endings =
        IntStream.rangeClosed(0, Boards.ANY)
            .filter(target -> boards.outcome() == null)
            .filter(target -> target == Boards.ANY || Mask3x3.has(boards.open(), target))
            .filter(target -> HistorySearch.mayReachStart(Boards.of(squares, target)))
            .mapToObj(target -> target == Boards.ANY ? "no @" : "@" + (target + 1))
            .collect(joining(" or "));
    if (endings.isEmpty()) {
      return "No order of moves makes these marks, since each move's square names the next board";
    }
    String wrong =
        boards.target() == Boards.ANY
            ? "leave a free choice of board"
            : "lead to board " + (boards.target() + 1);
    return "The last move cannot " + wrong + "; end the position with " + endings;
  }

  private static void require(boolean condition, String cause) {
    if (!condition) {
      throw new NotationException(cause);
    }
  }
}
