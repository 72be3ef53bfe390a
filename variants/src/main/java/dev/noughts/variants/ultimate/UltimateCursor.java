package dev.noughts.variants.ultimate;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The cursor of Ultimate Tic-Tac-Toe. A move is its square. */
public final class UltimateCursor<B extends Board, M extends Move> implements FeatureCursor<B, M> {
  // These scores order the moves.
  private static final int WINS_GAME = 1000;
  private static final int OFFERS_GAME = -200;
  private static final int WINS_BOARD = 24;
  private static final int OFFERS_CHOICE = -20;
  private static final int OFFERS_BOARD = -12;
  private static final int BLOCKS = 6;
  private static final int THREATENS = 4;

  private final Function<B, Boards> boardsOf;
  private final IntFunction<M> moveOn;
  private final Boards boards = new Boards();
  private final PlayOut playOut = new PlayOut();

  /** The target board before each move, indexed by the number of marks, for undo. */
  private final int[] targets = new int[81];

  public UltimateCursor(Function<B, Boards> boardsOf, IntFunction<M> moveOn) {
    this.boardsOf = boardsOf;
    this.moveOn = moveOn;
  }

  @Override
  public void moveTo(B board) {
    boards.setTo(boardsOf.apply(board));
  }

  @Override
  public Player toMove() {
    return boards.toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return boards.outcome();
  }

  @Override
  public M decode(int move) {
    return moveOn.apply(move);
  }

  @Override
  public void play(int move) {
    targets[boards.count()] = boards.target();
    boards.play(move);
  }

  @Override
  public void undo(int move) {
    boards.undo(move, targets[boards.count() - 1]);
  }

  @Override
  public void key(Key into) {
    ExactKey.write(boards, into);
  }

  @Override
  public void features(Features.Sink into) {
    UltimateFeatures.list(boards, into);
  }

  @Override
  public Outcome playOut(RandomGenerator random) {
    return playOut.from(boards, random.nextLong());
  }

  /** A game is won by the winner's own move, on an empty cell of an open board. */
  @Override
  public int longestWin(Player player, int plies) {
    int cells = 0;
    for (int rest = boards.open(); rest != 0; rest &= rest - 1) {
      cells += Integer.bitCount(boards.empty(Mask3x3.first(rest)));
    }
    int most = Math.min(plies, cells);
    return (most % 2 == 1) == (player == toMove()) ? most : most - 1;
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    boolean attacking = player == toMove();
    if ((boards.decisive(boards.mover()) & boards.playable()) != 0) {
      return attacking ? Verdict.YES : Verdict.NO;
    }
    int longest = longestWin(player, plies);
    int side = player == Player.FIRST ? 0 : 1;
    return longest < 2 || MarksNeeded.toWin(boards, side) > (longest + 1) / 2
        ? Verdict.NO
        : Verdict.UNKNOWN;
  }

  @Override
  public void legalMoves(MoveList into) {
    for (int rest = boards.playable(); rest != 0; rest &= rest - 1) {
      addMovesIn(Mask3x3.first(rest), into);
    }
  }

  private void addMovesIn(int board, MoveList into) {
    int side = boards.mover();
    int own = boards.marks(side, board);
    int empty = boards.empty(board);
    int winning = boards.winningCells(side, board);
    int blocking = boards.winningCells(1 - side, board);
    int prize =
        Mask3x3.has(boards.decisive(side), board)
            ? WINS_GAME
            : WINS_BOARD + Mask3x3.linesThrough(board);
    for (int rest = empty; rest != 0; rest &= rest - 1) {
      int cell = Mask3x3.first(rest);
      boolean wins = Mask3x3.has(winning, cell);
      boolean threatens = (Mask3x3.completing(own | (1 << cell)) & empty) != 0;
      int gain =
          wins ? prize : (Mask3x3.has(blocking, cell) ? BLOCKS : 0) + (threatens ? THREATENS : 0);
      into.add(9 * board + cell, gain + offer(cell, boards.open() & ~(wins ? 1 << board : 0)));
    }
  }

  /**
   * Scores what the opponent can do when sent to {@code board}, given the boards that are {@code
   * open}.
   */
  private int offer(int board, int open) {
    int opponent = 1 - boards.mover();
    boolean chooses = !Mask3x3.has(open, board);
    int playable = chooses ? open : 1 << board;
    if ((playable & boards.decisive(opponent)) != 0) {
      return OFFERS_GAME;
    }
    return (chooses ? OFFERS_CHOICE : 0)
        + ((playable & boards.nearlyWon(opponent)) != 0 ? OFFERS_BOARD : 0);
  }
}
