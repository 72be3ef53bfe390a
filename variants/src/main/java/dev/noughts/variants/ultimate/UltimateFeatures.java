package dev.noughts.variants.ultimate;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.List;
import java.util.function.Function;

/**
 * What a model sees of Ultimate Tic-Tac-Toe. Most rest on a side's need in a board: the marks that
 * it takes to win there. Their numbers must not change, since users' models rest on them.
 */
public record UltimateFeatures<B extends Board>(Function<B, Boards> boardsOf)
    implements Features<B> {
  /** A need is 0 in a won board, 1 to 3 marks, or this where the side can no longer win. */
  private static final int HOPELESS = 4;

  private static final int NEEDS = HOPELESS + 1;

  /** The needs along each line of boards. */
  private static final int LINES = 0;

  /** For each open board, the side's marks in the lines that it can still complete. */
  private static final int MARKS = LINES + Mask3x3.LINES.length * NEEDS * NEEDS * NEEDS;

  /** Each cell that would win a board, and what the opponent would then need where it is sent. */
  private static final int WINNING_CELLS = MARKS + 9 * (Mask3x3.ALL + 1);

  /** The board to play in, the side's need there, and whether that board would win it the game. */
  private static final int TARGETS = WINNING_CELLS + 81 * NEEDS;

  @Override
  public int count() {
    return TARGETS + (Boards.ANY + 1) * NEEDS * 2;
  }

  @Override
  public void list(B board, Sink into) {
    list(boardsOf.apply(board), into);
  }

  static void list(Boards boards, Sink into) {
    int first = needs(boards, 0);
    int second = needs(boards, 1);
    listSide(boards, Player.FIRST, first, second, into);
    listSide(boards, Player.SECOND, second, first, into);
  }

  private static void listSide(Boards boards, Player owner, int own, int others, Sink into) {
    int side = owner == Player.FIRST ? 0 : 1;
    for (int line = 0; line < Mask3x3.LINES.length; line++) {
      int feature = line;
      for (int rest = Mask3x3.LINES[line]; rest != 0; rest &= rest - 1) {
        feature = feature * NEEDS + needIn(own, Mask3x3.first(rest));
      }
      into.add(owner, LINES + feature);
    }
    for (int rest = boards.open(); rest != 0; rest &= rest - 1) {
      int board = Mask3x3.first(rest);
      int free = Mask3x3.inLines(Mask3x3.ALL & ~boards.marks(1 - side, board));
      into.add(owner, MARKS + board * (Mask3x3.ALL + 1) + (boards.marks(side, board) & free));
      for (int cells = boards.winningCells(side, board); cells != 0; cells &= cells - 1) {
        int cell = Mask3x3.first(cells);
        int sentTo = cell != board && Mask3x3.has(boards.open(), cell) ? needIn(others, cell) : 0;
        into.add(owner, WINNING_CELLS + (9 * board + cell) * NEEDS + sentTo);
      }
    }
    int target = boards.target();
    int need =
        target == Boards.ANY
            ? Math.min(Integer.bitCount(boards.nearlyWon(side)), HOPELESS)
            : needIn(own, target);
    int decides = (Mask3x3.completing(boards.won(side)) & boards.playable()) == 0 ? 0 : 1;
    into.add(owner, TARGETS + (target * NEEDS + need) * 2 + decides);
  }

  /** Returns a side's need in each board, three bits to each. */
  private static int needs(Boards boards, int side) {
    int needs = 0;
    for (int board = 0; board < 9; board++) {
      int need =
          Mask3x3.has(boards.open(), board)
              ? Math.min(MarksNeeded.toWinBoard(boards, side, board), HOPELESS)
              : Mask3x3.has(boards.won(side), board) ? 0 : HOPELESS;
      needs |= need << (3 * board);
    }
    return needs;
  }

  private static int needIn(int needs, int board) {
    return (needs >>> (3 * board)) & 7;
  }

  /** A feature shares with the same one in any other line or board. */
  @Override
  public List<?> factors(int feature) {
    if (feature < MARKS) {
      return List.of(List.of("needs", feature % (NEEDS * NEEDS * NEEDS)));
    } else if (feature < WINNING_CELLS) {
      int marks = (feature - MARKS) & Mask3x3.ALL;
      int board = (feature - MARKS) / (Mask3x3.ALL + 1);
      return List.of(List.of("marks", marks), List.of("count", board, Integer.bitCount(marks)));
    } else if (feature < TARGETS) {
      return List.of(List.of("sends to", (feature - WINNING_CELLS) % NEEDS));
    }
    boolean any = feature >= TARGETS + Boards.ANY * NEEDS * 2;
    return List.of(List.of("target", any, (feature - TARGETS) % (NEEDS * 2)));
  }
}
